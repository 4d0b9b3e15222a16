import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { decode } from 'libqp';

export interface Property {
  /** Its parameters and its label, such as ";TYPE=cell,pref". */
  kinds: string;
  /** The parts of a structured value, such as an address. Other values have one. */
  parts: string[];
}

/** A card's properties of one name, such as `tel`, the preferred one first. */
export type Card = (name: string) => Property[];

/** One unfolded line, such as `item1.TEL;TYPE=cell:01700000101`. */
interface ContentLine {
  group: string | undefined;
  name: string;
  parameters: string;
  value: string;
}

// No library reads Android's cards, and once they are unfolded this is all the grammar that is left.
const CONTENT_LINE = /^(?:([\w-]+)\.)?([\w-]+)(;[^:"]*(?:"[^"]*"[^:"]*){0,20})?:(.*)$/s;
/** Photos are most of a file, and are never parsed. */
const WANTED =
  /^([\w-]+\.)?(BEGIN|END|VERSION|FN|N|NICKNAME|TEL|EMAIL|ADR|NOTE|CATEGORIES|X-ABLabel|UID|(X-ADDRESSBOOKSERVER-)?(KIND|MEMBER))[;:]/i;
const QUOTED_PRINTABLE = /^[^:]{0,200}QUOTED-PRINTABLE/i;
const MARKED_BEGIN = /\xef\xbb\xbf(?=\s*BEGIN:)/gi;
/** A group has one for each member. */
const MOST_PROPERTIES = 2_000;
const STRUCTURED = ['n', 'adr'];

/**
 * The lines of each card, with a character for each byte: a line may be folded inside a letter, and
 * each value has its own charset. A card that lacks its first or last line takes no other with it.
 */
export function* splitCards(bytes: Uint8Array): Generator<string[]> {
  let card: string[] = [];
  for (const line of unfold(Buffer.from(bytes).toString('latin1'))) {
    if (!WANTED.test(line)) continue;
    if (/^BEGIN:/i.test(line) && card.length > 0) yield card.splice(0);
    if (card.length <= MOST_PROPERTIES) card.push(line);
    if (/^END:/i.test(line)) {
      yield card;
      card = [];
    }
  }
  if (card.length > 0) yield card;
}

/** A long value goes on after a leading space or, in quoted-printable, after a trailing `=`. */
function* unfold(text: string): Generator<string> {
  let pieces: string[] = [];
  let isQuotedPrintable = false;
  // Files that were joined end to end may have no line end between them.
  const lines = text.replace(/END:VCARD/gi, 'END:VCARD\n').replace(MARKED_BEGIN, '');
  for (const { 0: piece, index } of lines.matchAll(/[^\r\n]+/g)) {
    const last = pieces.at(-1)?.trimEnd() ?? '';
    // Android may end a value with a soft break and an empty line.
    const isEnded = /\n\r?\n$/.test(lines.slice(index - 3, index)) || WANTED.test(piece);
    if (isQuotedPrintable && last.endsWith('=') && (piece.startsWith('=') || !isEnded)) {
      pieces.splice(-1, 1, last.slice(0, -1), piece);
    } else if (/^[ \t]/.test(piece) && pieces.length > 0) {
      pieces.push(piece.slice(1));
    } else {
      yield pieces.join('');
      pieces = [piece.trimStart()];
      isQuotedPrintable = QUOTED_PRINTABLE.test(piece);
    }
  }
  yield pieces.join('');
}

/** Throws if the card is damaged. */
export function parseCard(lines: string[]): Card {
  if (!/^BEGIN:VCARD/i.test(lines[0] ?? '') || !/^END:VCARD/i.test(lines.at(-1) ?? '')) {
    throw new Error('The card is cut short.');
  }
  const parsed = lines.map(parseLine);
  const all = (name: string): ContentLine[] => parsed.filter((line) => line.name === name);
  const labels = new Map(all('x-ablabel').map((line) => [line.group, decodeValue(line)]));
  return (name) =>
    all(name)
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map((line) => {
        const text = decodeValue(line);
        const parts = STRUCTURED.includes(name) ? text.split(/(?<!\\);/) : [text];
        return {
          kinds: `${decodeValue({ parameters: '', value: line.parameters })} ${labels.get(line.group) ?? ''}`,
          parts: parts.map((part) => unescapeText(part).trim()),
        };
      });
}

function parseLine(line: string): ContentLine {
  const [, group, name, parameters = '', value = ''] = CONTENT_LINE.exec(line) ?? [];
  if (!name) throw new Error('A line of the card has no value.');
  return { group, name: name.toLowerCase(), parameters, value };
}

function rankOf({ parameters }: ContentLine): number {
  const [isPreferred, rank = 1] = /\bpref\b(?:=(\d+))?/i.exec(parameters) ?? [];
  return isPreferred ? Number(rank) : Number.MAX_SAFE_INTEGER;
}

export function decodeValue({
  parameters,
  value,
}: Pick<ContentLine, 'parameters' | 'value'>): string {
  const charset = /;charset="?([^;"]+)/i.exec(parameters)?.[1] ?? 'utf-8';
  const bytes = Buffer.from(value, 'latin1');
  return legacyHookDecode(QUOTED_PRINTABLE.test(parameters) ? decode(bytes) : bytes, charset);
}

function unescapeText(text: string): string {
  return text.replace(/\\([nN,;:\\])/g, (_, escaped: string) =>
    /n/i.test(escaped) ? '\n' : escaped,
  );
}
