// Model-written, and not yet checked by a native speaker.
import { possessive } from '../bn-possessive.ts';
import type { confirmation as english } from './en.ts';

export const confirmation: typeof english = {
  labels: { coming: 'আপনি আসছেন:', notComing: 'আপনি আসছেন না:', mixed: 'আপনার উত্তর:' },
  news: (couple) => `ধন্যবাদ। ${possessive(couple)} বিয়ে উপলক্ষে আমন্ত্রণে আপনার উত্তর পেয়েছি।`,
  coming: 'নিচের আয়োজনে আপনি আসছেন। আমরা আপনার অপেক্ষায় থাকব।',
  notComing: 'নিচের আয়োজনে আপনি আসতে পারছেন না। আমাদের জন্য দোয়া করবেন।',
  unsure: 'নিচের আয়োজনে আসতে পারবেন কি না, আপনি এখনো নিশ্চিত নন। ঠিক হলে অনুগ্রহ করে জানাবেন।',
  unanswered: 'নিচের আয়োজনে আসতে পারবেন কি না, সেই উত্তর এখনো পাইনি।',
  finish: 'বাকি উত্তর এখানে জানাতে পারবেন:',
  change: 'পরিকল্পনা বদলালে এখানে উত্তর পরিবর্তন করতে পারবেন:',
  see: 'আপনার আমন্ত্রণপত্র ও উত্তর এখানে দেখুন:',
};
