// Model-written, and not yet checked by a native speaker.
import type { answers as english } from './en.ts';

export const answers: typeof english = {
  chooseAnswer: 'আসতে পারবেন কি না, অনুগ্রহ করে বেছে নিন।',
  answeredMeanwhile:
    'আপনি পাতাটি খোলার পর ওপরের উত্তরটি জমা হয়েছে। যাঁরা আসছেন, আপনার উত্তরে তাঁদের কেউ বাদ পড়ছেন। অনুগ্রহ করে দেখে নিয়ে আবার পাঠান।',
  choosePartySize: (seats) => `অনুগ্রহ করে ১ থেকে ${seats} পর্যন্ত একটি সংখ্যা দিন।`,
  onlyOneSeat: 'এই আমন্ত্রণটি একজনের জন্য।',
  sayWho: 'কে কে আসছেন, অনুগ্রহ করে জানান।',
  overSeats: (people, seats) => `মোট ${people} জন হচ্ছেন, কিন্তু এই আমন্ত্রণটি ${seats} জনের জন্য।`,
  overParty: (people, size) => `মোট ${people} জন হচ্ছেন, কিন্তু আসছেন ${size} জন।`,
  giveNumber: 'অনুগ্রহ করে একটি পূর্ণ সংখ্যা দিন।',
  namesChanged: 'নামের তালিকাটি বদলেছে। অনুগ্রহ করে আবার টিক দিন।',
  answerQuestion: 'অনুগ্রহ করে এই প্রশ্নের উত্তর দিন।',
  answerForEach: 'যাঁরা আসছেন, অনুগ্রহ করে প্রত্যেকের জন্য বেছে নিন।',
  overUnnamed: (chosen, people) => `সংখ্যাগুলোর যোগফল ${chosen}। যোগফল ${people} হওয়ার কথা।`,
  chooseAgain: 'তালিকাটি বদলেছে। অনুগ্রহ করে আবার বেছে নিন।',
  shorten: (most, typed) => `অনুগ্রহ করে ${most} অক্ষরের মধ্যে লিখুন; এখানে ${typed}টি আছে।`,
};
