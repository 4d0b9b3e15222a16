import { soundKey, toAsciiDigits } from '@dawat/domain';
import { LRUCache } from 'lru-cache';
import { nameKey } from '../households/identity.ts';

/** Whom a name's honorifics address. Mr and Mrs Karim share a phone, and are two guests. */
export type Addressee = 'man' | 'woman' | 'either';

const HONORIFICS: Record<Addressee, string> = {
  man: 'md mohd mohammad mohammed muhammad mohamed mr janab jonab sri shri মো মোহাম্মদ মুহাম্মদ মুহম্মদ জনাব শ্রী',
  woman:
    'mst most mosammat mosammot mrs ms miss srimati মোছা মোসা মোছাম্মৎ মোসাম্মৎ মিসেস মিস শ্রীমতি শ্রীমতী',
  either: 'dr prof engr adv alhaj alhajj haji hazi ডা ড অধ্যাপক প্রফেসর আলহাজ আলহাজ্ব হাজী',
};
const ADDRESSEES = new Map(
  Object.entries(HONORIFICS).flatMap(([addressee, words]) =>
    words.split(' ').map((word) => [word, addressee as Addressee] as const),
  ),
);

// Beyond this, a name is a sentence, and its shorter forms would cost the square of its length.
const MOST_WORDS = 6;

// A list's names are made of few words, and sounding one out is the costly part.
const wordSounds = new LRUCache<string, string>({
  max: 20_000,
  memoMethod: (word) => (/\d/.test(word) ? word : soundKey(word) || word),
});

export interface Name {
  /** In lower case, without honorifics or punctuation. */
  words: string[];
  addressee: Addressee;
}

export function readName(name: string): Name {
  const typed = toAsciiDigits(nameKey(name))
    // The visarga of মোঃ is a full stop, often with no space after it.
    .split(/[^\p{L}\p{M}\p{N}]|ঃ/u)
    .filter(Boolean);
  const words = typed.filter((word) => !ADDRESSEES.has(word));
  const stated = typed.map((word) => ADDRESSEES.get(word)).find((to) => to && to !== 'either');
  return { words: words.length > 0 ? words : [name], addressee: stated ?? 'either' };
}

/** Keys that similar names share: `whole` with any spacing or order, `shorter` less one word. */
export function soundsOf({ words }: Name): { whole: string[]; shorter: string[] } {
  const sounds = words.map((word) => wordSounds.memo(word));
  const inAnyOrder = (some: string[]): string => some.toSorted().join(' ');
  const runTogether = sounds.join('').replace(/(\D)\1+/g, '$1');
  const canShorten = sounds.length > 1 && sounds.length <= MOST_WORDS;
  return {
    whole: [inAnyOrder(sounds), runTogether],
    shorter: canShorten ? sounds.map((_, at) => inAnyOrder(sounds.toSpliced(at, 1))) : [],
  };
}
