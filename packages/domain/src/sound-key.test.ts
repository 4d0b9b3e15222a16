import { expect, test } from 'vitest';
import { soundKey } from './sound-key.ts';

test.each([
  'Rahima, Rohima, Raheema, রহিমা',
  'Chowdhury, Choudhuri, Chowdhuri, চৌধুরী',
  'Zahid, Jahid, জাহিদ',
  'Md. Abdullah, Muhammad Abdulla, মোঃ আব্দুল্লাহ',
  'Anwar Hossain, Anowar Hosen, আনোয়ার হোসেন',
  'Yasmin Akhter, Yasmeen Aktar, ইয়াসমিন আক্তার',
  'Shyamal Biswas, শ্যামল বিশ্বাস',
  'Quamrul Haque, Kamrul Hoq, কামরুল হক',
  'Noor Jahan Begum, নূর জাহান বেগম',
  'Emran Bhuiyan, Imran Bhuiyan, ইমরান ভুঁইয়ান',
  'Krishna, কৃষ্ণা',
  'José, Jose',
])('%s share a key', (spellings) => {
  expect(new Set(spellings.split(', ').map(soundKey))).toHaveLength(1);
});

test.each([
  ['Rahim', 'Rahima'],
  ['Karim', 'Akram'],
  ['Hasan', 'Hossain'],
  ['Mahmud', 'Mohammad'],
  ['Guest 1', 'Guest 2'],
  ['王伟', '李娜'],
])('%s and %s do not', (one, other) => {
  expect(soundKey(one)).not.toBe(soundKey(other));
});
