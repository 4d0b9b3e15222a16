// Model-written, and not yet checked by a native speaker.
import type { openRsvp as english } from './en.ts';

export const openRsvp: typeof english = {
  name: 'আপনার নাম',
  phone: 'মোবাইল নম্বর',
  party_size: 'আপনিসহ কতজন আসছেন?',
  email: 'ইমেইল (ঐচ্ছিক)',
  giveName: 'অনুগ্রহ করে আপনার নাম লিখুন।',
  nameTooLong: (most) => `অনুগ্রহ করে ${most} অক্ষরের মধ্যে লিখুন।`,
  nameOnly: 'অনুগ্রহ করে লিংক বা ঠিকানা ছাড়া শুধু নাম লিখুন।',
  givePhone: 'অনুগ্রহ করে পুরো ফোন নম্বরটি দিন। বিদেশের নম্বর হলে শুরুতে + ও দেশের কোড দিন।',
  giveEmail: 'অনুগ্রহ করে name@example.com ধরনের ঠিকানা দিন, অথবা ঘরটি খালি রাখুন।',
  emailUsedOften: 'এই ঠিকানাটি আজ অনেকবার দেওয়া হয়েছে। অনুগ্রহ করে ঘরটি খালি রাখুন।',
  roomFor: (people) => `আমরা দুঃখিত, মাত্র ${people} জনের জায়গা আছে।`,
  full: 'আমরা দুঃখিত, সব আসন পূর্ণ হয়ে গেছে।',
  tooMany: 'এই মুহূর্তে অনেক বেশি উত্তর এসেছে। অনুগ্রহ করে পরে আবার চেষ্টা করুন।',
  alreadySaved: 'ধন্যবাদ। এই উত্তরটি আমরা আগেই পেয়েছি।',
  haveOwnLink: 'আপনাকে আলাদা লিংক পাঠানো হয়ে থাকলে অনুগ্রহ করে সেখানেই উত্তর দিন।',
};
