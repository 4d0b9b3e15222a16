import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { decode } from 'libqp';
import VCard from 'vcf';

export interface Property {
  /** Its types and its label, such as "cell pref". */
  kinds: string;
  /** The parts of a structured value, such as an address. Other values have one. */
  parts: string[];
}

/** A card's properties of one name, such as `tel`, the preferred one first. */
export type Card = (name: string) => Property[];

/** `vcf` puts a property's parameters on the property itself. */
type ParsedProperty = VCard.Property &
  Partial<Record<'type' | 'group' | 'encoding' | 'charset' | 'pref', string | string[]>>;

/** Photos are most of a file, and are never parsed. */
const WANTED =
  /^([\w-]+\.)?(BEGIN|END|VERSION|FN|N|NICKNAME|TEL|EMAIL|ADR|NOTE|CATEGORIES|X-ABLabel)[;:]/i;
const QUOTED_PRINTABLE = /^[^:]{0,200}QUOTED-PRINTABLE/i;
const MOST_PROPERTIES = 200;
const STRUCTURED = ['n', 'adr'];

/** The lines of each card. A card that lacks its first or last line takes no other with it. */
export function* splitCards(text: string): Generator<string[]> {
  let card: string[] = [];
  for (const line of unfold(text)) {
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
  const lines = text.replace(/END:VCARD\ufeff?/gi, 'END:VCARD\n');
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
  const { data } = new VCard().parse(lines.map(simplify).join('\r\n'));
  const all = (name: string): ParsedProperty[] => [data[name] ?? []].flat();
  const labels = new Map(all('xAbLabel').map((label) => [label.group, label.valueOf()]));
  return (name) =>
    all(name)
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map((property) => {
        const text = decodeValue(property);
        const parts = STRUCTURED.includes(name) ? text.split(/(?<!\\);/) : [text];
        return {
          kinds: `${property.type ?? ''} ${labels.get(property.group) ?? ''}`,
          parts: parts.map(unescapeText).map((part) => part.trim()),
        };
      });
}

/** `vcf` takes a quoted parameter's colon for the value's, and is quadratic in a run of spaces. */
function simplify(line: string): string {
  return line.replace(/;(LABEL|GEO|TZ)="[^"]*"/gi, '').replace(/\s+/g, ' ');
}

function rankOf({ type, pref }: ParsedProperty): number {
  return Number(pref) || (/\bpref\b/.test(String(type)) ? 1 : Number.MAX_SAFE_INTEGER);
}

function decodeValue(property: ParsedProperty): string {
  const text = property.valueOf() ?? '';
  if (!/quoted-printable/i.test(`${property.encoding} ${property.type}`)) return text;
  return legacyHookDecode(decode(Buffer.from(text)), String(property.charset ?? 'utf-8'));
}

function unescapeText(text: string): string {
  return text.replace(/\\([nN,;:\\])/g, (_, escaped: string) =>
    /n/i.test(escaped) ? '\n' : escaped,
  );
}
