// Model-written, and not yet checked by a native speaker.
import type { pages as english } from './en.ts';

export const pages: typeof english = {
  languageName: 'বাংলা',
  invitation: {
    addressedTo: 'সাদর আমন্ত্রণ',
    previewGuest: 'আপনার অতিথি ও পরিবার',
    coupleJoiner: 'ও',
    when: 'তারিখ ও সময়',
    where: 'স্থান',
    until: (end) => `${end} পর্যন্ত`,
    directions: 'মানচিত্রে পথ দেখুন',
    dressCode: 'পোশাক',
    information: 'জেনে রাখুন',
    calledOff: 'আমরা দুঃখিত, অনুষ্ঠানটি বাতিল করা হয়েছে।',
  },
  rsvp: {
    question: 'আপনি আসছেন তো?',
    yourAnswer: 'আপনার উত্তর',
    answerBy: (deadline) => `উত্তর জানানোর শেষ সময়: ${deadline}।`,
    howMany: 'আপনারা কতজন আসছেন?',
    seats: (seats) => `আপনাদের জন্য ${seats}টি আসন রাখা আছে।`,
    accept: 'সানন্দে আসছি',
    decline: 'দুঃখিত, আসতে পারছি না',
    coming: 'আপনি আসছেন',
    comingWith: (people) => `আপনারা আসছেন, ${people} জন`,
    comingAlone: 'আপনি আসছেন, ১ জন',
    notComing: 'আপনি আসছেন না',
    thanksForComing: 'ধন্যবাদ। আমরা আপনার অপেক্ষায় থাকব।',
    thanksForTelling: 'জানানোর জন্য ধন্যবাদ। আমাদের জন্য দোয়া করবেন।',
    change: 'উত্তর পরিবর্তন করুন',
    closed: 'উত্তর জানানোর সময় শেষ হয়েছে।',
    notSaved: 'এই উত্তরটি গ্রহণ করা যায়নি।',
    call: 'যেকোনো প্রয়োজনে অনুগ্রহ করে ফোন করুন',
    useOwnLink: 'উত্তর জানাতে অনুগ্রহ করে আপনাকে পাঠানো আমন্ত্রণপত্রের লিংকটি খুলুন।',
    chooseAnswer: 'আসতে পারবেন কি না, অনুগ্রহ করে বেছে নিন।',
    choosePartySize: (seats) => `অনুগ্রহ করে ১ থেকে ${seats} পর্যন্ত একটি সংখ্যা দিন।`,
    onlyOneSeat: 'এই আমন্ত্রণটি একজনের জন্য।',
  },
  unsubscribe: {
    subscribed: {
      heading: 'এই অনুষ্ঠানের ইমেইল বন্ধ করতে চান?',
      text: 'আপনার আমন্ত্রণ ও উত্তর যেমন আছে তেমনই থাকবে।',
    },
    unsubscribed: {
      heading: 'ইমেইল বন্ধ করা হয়েছে',
      text: 'এই অনুষ্ঠান নিয়ে আপনাকে আর ইমেইল পাঠানো হবে না। আপনার আমন্ত্রণ বহাল আছে।',
    },
    resubscribed: {
      heading: 'আবারও স্বাগতম',
      text: 'এই অনুষ্ঠান নিয়ে আপনাকে আবার ইমেইল পাঠানো হতে পারে।',
    },
    stop: 'ইমেইল বন্ধ করুন',
    undo: 'আবার ইমেইল চালু করুন',
  },
  trouble: {
    not_found: {
      heading: 'আমন্ত্রণপত্রটি খুঁজে পাওয়া যায়নি',
      text: 'অনুগ্রহ করে দেখুন পুরো লিংকটি কপি হয়েছে কি না, অথবা আয়োজকদের লিংকটি আবার পাঠাতে বলুন।',
    },
    bad_request: {
      heading: 'অনুরোধটি বোঝা যায়নি',
      text: 'কিছুই পরিবর্তন হয়নি। অনুগ্রহ করে আপনার লিংকটি আবার খুলুন।',
    },
    failed: {
      heading: 'আমাদের দিকে একটি সমস্যা হয়েছে',
      text: 'অনুগ্রহ করে কয়েক মিনিট পর আপনার লিংকটি আবার খুলুন।',
    },
  },
};
