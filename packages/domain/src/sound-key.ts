export type Script = 'latin' | 'bangla';

/** Each sound of a key, with its spellings as patterns. */
export const SOUNDS: Record<string, Record<Script, string>> = {
  s: { latin: 'chh?|sh?', bangla: '[চছশষস]' },
  k: { latin: 'qu(?=a)|[kq]h?|c(?!h)', bangla: '[কখ]' },
  n: { latin: 'ng?', bangla: '[ঙং]্?গ?|[নণঞ]' },
  g: { latin: 'gh?', bangla: '[গঘ]' },
  j: { latin: 'jh?|z', bangla: '[জঝ]|য(?!়)' },
  t: { latin: 'th?', bangla: '[টঠতথৎ]' },
  r: { latin: 'r', bangla: 'র|[ডঢ]়|[ঋৃ]' },
  d: { latin: 'dh?', bangla: '[দধ]|[ডঢ](?!়)' },
  p: { latin: 'ph?|f', bangla: '[পফ]' },
  b: { latin: 'bh?|v', bangla: '[বভ]' },
  m: { latin: 'm', bangla: 'ম' },
  l: { latin: 'l', bangla: 'ল' },
  h: { latin: 'h', bangla: 'হ' },
  i: { latin: 'ee|i|y(?![a-z])', bangla: '[ইঈিীঐৈ]' },
  u: { latin: 'oo|ou|ow(?![aeiou])|u', bangla: '[উঊুূঔৌ]' },
};

/** What a key leaves out: a, e and o stand in for each other, and Bangla seldom writes its o. */
export const SILENT: Record<Script, string> = {
  latin: '[aeowy]',
  bangla: '্য|(?<=[শসদজত])্ব|য়|[অআএওােো্ঁঃ]',
};

/** Common names whose spellings differ by more than the sounds allow. The first gives the key. */
export const SAME_NAMES = [
  'mohammad mohammed mohamed muhammad muhammed md mohd মোহাম্মদ মুহাম্মদ মুহম্মদ মোঃ মো',
  'mosammat musammat mst মোসাম্মৎ মোছাম্মৎ মোছাঃ মোসাঃ',
  'hossain hosain hussain hossein hussein hossen hosen হোসেন হোসাইন হুসাইন হুসেন',
  'begum begom বেগম',
  'sheikh shaikh shekh sk শেখ',
  'fatema fatima fatimah ফাতেমা ফাতিমা',
  'mostafa mustafa মোস্তফা মুস্তফা মুস্তাফা',
  'osman usman ওসমান উসমান',
  'syed sayed saiyed সৈয়দ',
  'faisal foysal faysal ফয়সাল',
  'zainab joynab jainab জয়নব',
  'ayesha aisha aysha আয়েশা আয়শা',
  'haque hoque haq huq hoq হক',
].map(wordsOf);

const SOUND = new RegExp(
  [
    ...Object.entries(SOUNDS).map(
      ([sound, { latin, bangla }]) => `(?<${sound}>${latin}|${bangla})`,
    ),
    SILENT.latin,
    SILENT.bangla,
  ].join('|'),
  'gu',
);

/**
 * A key that is equal across a name's usual Latin and Bangla spellings, a word for each word:
 * Rahima, Rohima and রহিমা are all `rhima`, and Rahim is `rhim`. Different names may share a
 * key, so it can suggest a match and never prove one. Other scripts and digits stay as they are.
 */
export function soundKey(name: string): string {
  return wordsOf(name)
    .map((word) => soundsOf(otherSpellings(word)[0] ?? word))
    .join(' ');
}

/** The listed spellings of a common name, or none. */
export function otherSpellings(word: string): string[] {
  return SAME_NAMES.find((spellings) => spellings.includes(word)) ?? [];
}

export function wordsOf(name: string): string[] {
  const plain = name
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\u200c|\u200d|['’]/g, '')
    .normalize('NFC');
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function soundsOf(word: string): string {
  const letters = word
    .replace(/(?<=a|া)(h|হ্?)$/, '')
    .replace(/[ঋৃ]/g, 'রি')
    .replace(/x/g, 'ks')
    .replace(/ck/g, 'k')
    .replace(/([b-df-np-z])\1+/g, '$1')
    .replace(/(.)্\1/g, '$1')
    .replace(/^(ee?|y|এ)/, 'i');
  const sounds = letters.replace(SOUND, (...match) => {
    const groups: Record<string, string | undefined> = match.at(-1);
    return Object.keys(groups).find((sound) => groups[sound]) ?? '';
  });
  // A first vowel tells Akram from Karam, and a last one Rahima from Rahim.
  const first = /^(?!oo|ou)[aowঅআও]/.test(letters) ? 'a' : '';
  const last = /.[aাআ]$/.test(letters) ? 'a' : '';
  return first + sounds + last;
}
