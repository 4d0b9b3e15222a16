const TIME = String.raw`\p{Nd}{1,2}[:.]\p{Nd}{2}`;
const DATE = String.raw`\p{Nd}{1,4}[-./]\p{Nd}{1,2}[-./]\p{Nd}{1,4}`;
/** WhatsApp's "[2/1/27, 10:15 PM] " when copied, and its "2/1/27, 10:15 pm - " when exported. */
const CHAT_STAMP = new RegExp(
  String.raw`^(\[[^\]]{0,20}${TIME}[^\]]{0,25}\]|${DATE},? [^-]{0,10}${TIME}[^-]{0,15} -) ?`,
  'u',
);
const SENDER = /^[^:]{1,60}:( |$)/;

const BULLET =
  /^(\[[ x]?\]|[-–—*•·◦‣⁃▪■□●○►➢➤>✓☐\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Co}]|\ufe0f|\u200d|\s)+/u;
const NUMBERINGS = [
  // Before a name, any mark will do.
  /^[#(]?(\p{Nd}{1,5})(?:\ufe0f?\u20e3|\s?[-–.)।:/|]{1,2})\s*(?=[\p{L}*_"“]|$)/u,
  /^#?(\p{Nd}{1,3})\s+(?!জন|jon\b|pe(rson|ople))(?=\p{L})/iu,
  // Before a phone, only one that cannot be its area code.
  /^(\p{Nd}{1,4})[.)।](?:\s+|(?=\+|[0০]\p{Nd}{4}))/u,
  /^\(?([a-zক-হ]|[ivx]{2,4})\)\s*/iu,
];

export interface Unprefixed {
  text: string;
  /** The item's number or letter, or a bullet. */
  marker?: string;
  /** A line that the chat wrote itself has a time and no sender. */
  from?: 'sender' | 'chat';
}

/** Takes off what stands before a guest: a chat's time and sender, then a bullet or a number. */
export function unprefix(line: string): Unprefixed {
  const message = line.replace(CHAT_STAMP, '');
  if (message === line) return unmark(line);
  if (!SENDER.test(message)) return { text: message, from: 'chat' };
  return { ...unmark(message.replace(SENDER, '')), from: 'sender' };
}

function unmark(line: string): Unprefixed {
  // Stars or dashes on both sides are emphasis.
  if (/^(\*[^*\s].*\*|--.*--):?$/.test(line)) return { text: line };
  const text = line.replace(BULLET, '');
  const numbering = NUMBERINGS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (numbering) return { text: text.slice(numbering[0].length), marker: numbering[1] };
  return { text, marker: text === line ? undefined : '•' };
}
