// The Bangla is model-written, and not yet checked by a native speaker.
const en = {
  admin: 'Admin',
  loading: 'Loading…',
  tryAgain: 'Try again',
  unreachable: 'No connection. Check the signal, and try again.',
  signedOut: 'This phone is not signed in. Ask the family for a new link.',
  signIn: 'I have a password',
  forbidden: 'This screen is not part of your role.',
  pending: (count: string) => `Pending: ${count}. Kept on this phone until the signal returns.`,
  dismiss: 'OK',
};

const bn: typeof en = {
  admin: 'অ্যাডমিন',
  loading: 'লোড হচ্ছে…',
  tryAgain: 'আবার চেষ্টা করুন',
  unreachable: 'সংযোগ নেই। নেটওয়ার্ক দেখে আবার চেষ্টা করুন।',
  signedOut: 'এই ফোনে সাইন ইন করা নেই। আয়োজকদের কাছে নতুন লিংক চেয়ে নিন।',
  signIn: 'আমার পাসওয়ার্ড আছে',
  forbidden: 'এই পাতাটি আপনার দায়িত্বের অংশ নয়।',
  pending: (count) => `অপেক্ষমাণ: ${count}। নেটওয়ার্ক ফেরা পর্যন্ত এই ফোনে রাখা আছে।`,
  dismiss: 'ঠিক আছে',
};

export const COMMON_WORDS = { en, bn };
