import {
  otherSpellings,
  SAME_NAMES,
  type Script,
  SILENT,
  SOUNDS,
  soundKey,
  wordsOf,
} from './sound-key.ts';

const WORD: Record<Script, RegExp> = { latin: /^[a-z]{2,30}$/, bangla: /^[\u0980-\u09e3]{2,30}$/ };

const VOWELS: Record<Script, Record<'firstA' | 'firstI' | 'lastA' | 'lastO', string>> = {
  latin: { firstA: '[aow]', firstI: '[eiy]', lastA: 'ah?', lastO: '[eo]?' },
  bangla: { firstA: '[অআও]', firstI: '[ইঈএ]', lastA: '[াআ](?:হ্?)?', lastO: '[েো্]?' },
};

/** A shorter key is the start of too many names, so it must be the whole word. */
const SHORTEST_START = 4;

// Neither is a name, and with either a pattern could backtrack for minutes.
const STUTTER = /(.)\1{3}/;
const OVERLONG_WORD = '[^ ]{31}';

/**
 * A pattern for a typed word as the other script spells it, or for all spellings of a common name.
 * `null` if it is no name. It is for folded text with a space on each side of every word, and reads
 * the same in JavaScript and PostgreSQL.
 */
export function nameSpellings(typed: string): string | null {
  const [word = '', ...rest] = wordsOf(typed);
  const script = WORD.latin.test(word) ? 'bangla' : WORD.bangla.test(word) ? 'latin' : null;
  if (!script || rest.length > 0) return null;

  const listed = otherSpellings(word);
  if (listed.length > 0) return ` (?:${listed.join('|')}) `;

  const key = soundKey(word);
  if (key.length < 2 || STUTTER.test(key)) return null;
  const pattern = spellingsOf(key, script);
  // Hasan's sounds are also those of হোসেন, which is known to be another name.
  const sounds = new RegExp(`^${pattern}`);
  const otherNames = SAME_NAMES.filter(
    (spellings) => !spellings.some((each) => each.startsWith(word) || soundKey(each) === key),
  ).flatMap((spellings) => spellings.filter((each) => sounds.test(`${each} `)));
  const passedOver = [OVERLONG_WORD, ...otherNames.map((name) => `${name} `)];
  return ` (?!${passedOver.join('|')})${pattern}`;
}

function spellingsOf(key: string, script: Script): string {
  const { firstA, firstI, lastA, lastO } = VOWELS[script];
  const parts = [...key].map((sound, index) => {
    if (sound === 'a') return index === 0 ? firstA : lastA;
    if (sound === 'i' && index === 0) return firstI;
    const once = `(?:${SOUNDS[sound]?.[script] ?? sound})`;
    if (script === 'latin') return `${once}{1,2}`;
    // ৃ is an r and an i in one sign.
    if (sound === 'i') return key[index - 1] === 'r' ? `(?:${once}|(?<=[ঋৃ]))` : once;
    return `${once}(?:্${once})?`;
  });
  const end = key.length >= SHORTEST_START ? '' : `${key.endsWith('a') ? '' : lastO} `;
  return parts.join(`(?:${SILENT[script]})*`) + end;
}
