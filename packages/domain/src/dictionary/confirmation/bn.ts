// Model-written, and not yet checked by a native speaker.
import type { confirmation as english } from './en.ts';

export const confirmation: typeof english = {
  coming: (title) => `${title} উপলক্ষে আপনার উত্তর পেয়েছি: আপনি আসছেন।`,
  notComing: (title) => `${title} উপলক্ষে আপনার উত্তর পেয়েছি: আপনি আসতে পারছেন না।`,
  people: 'অতিথি সংখ্যা',
  change: 'পরিকল্পনা বদলালে এখানে উত্তর পরিবর্তন করতে পারবেন:',
  see: 'আপনার আমন্ত্রণপত্র ও উত্তর এখানে দেখুন:',
};
