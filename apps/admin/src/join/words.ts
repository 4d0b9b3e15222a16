// The Bangla is model-written, and not yet checked by a native speaker.
import { LIMITS } from '@dawat/domain';

const en = {
  welcome: (name: string) => `Welcome, ${name}`,
  hosting: 'You are asked to help host the wedding. Choose how you will sign in.',
  inviter: 'You are asked to invite some of the guests, and to note their answers.',
  door: 'You are asked to welcome the guests at the door.',
  once: 'This link works once. Open it in the browser that you will keep using.',
  replaces: 'Someone is already signed in on this device. Joining signs them out.',
  email: 'Your e-mail',
  password: (digits: (count: number) => string) =>
    `Password (at least ${digits(LIMITS.passwordMin)} characters)`,
  badEmail: 'Check this address.',
  takenEmail: 'Someone on the team already signs in with this address.',
  badPassword: 'This password is too short, or too long.',
  join: 'Join',
  spent: 'This link was already used, or has expired. Ask the family for a new one.',
  carryOn: 'Carry on where you are signed in',
};

const bn: typeof en = {
  welcome: (name) => `স্বাগতম, ${name}`,
  hosting: 'বিয়ের আয়োজনে আপনার সাহায্য চাওয়া হয়েছে। সাইন ইনের জন্য ই-মেইল ও পাসওয়ার্ড ঠিক করুন।',
  inviter: 'কয়েকজন অতিথিকে দাওয়াত দেওয়া ও তাঁদের উত্তর লিখে রাখার দায়িত্ব আপনার।',
  door: 'প্রবেশদ্বারে অতিথিদের স্বাগত জানানোর দায়িত্ব আপনার।',
  once: 'এই লিংক একবারই কাজ করে। যে ব্রাউজারে কাজ করবেন, সেখানেই খুলুন।',
  replaces: 'এই ডিভাইসে আগে থেকেই একজন সাইন ইন করে আছেন। যোগ দিলে তিনি সাইন আউট হয়ে যাবেন।',
  email: 'আপনার ই-মেইল',
  password: (digits) => `পাসওয়ার্ড (অন্তত ${digits(LIMITS.passwordMin)} অক্ষর)`,
  badEmail: 'ঠিকানাটি আবার দেখুন।',
  takenEmail: 'এই ঠিকানায় দলের অন্য একজন সাইন ইন করেন।',
  badPassword: 'পাসওয়ার্ডটি খুব ছোট অথবা খুব বড়।',
  join: 'যোগ দিন',
  spent: 'লিংকটি আগেই ব্যবহার হয়েছে, অথবা মেয়াদ শেষ। আয়োজকদের কাছে নতুন লিংক চেয়ে নিন।',
  carryOn: 'আগের সাইন ইনেই কাজ চালিয়ে যান',
};

export const JOIN_WORDS = { en, bn };
