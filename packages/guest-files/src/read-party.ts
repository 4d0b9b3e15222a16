import { Invalid, LIMITS, line, type Member, type Seats } from '@dawat/domain';
import { readCompanions, readCount, readInvitationType } from './cells/choices.ts';
import { markOf } from './cells/marks.ts';
import { columnNumber } from './column-letters.ts';
import type { Cell, RowReader } from './row-reader.ts';
import { fold } from './words.ts';

export interface Party extends Partial<Seats> {
  /** Those who have a name, the addressee first. The other seats are unnamed. */
  members?: Member[];
  /** How many of the seats are children's. Absent if the list does not count them. */
  children?: number;
}

const UNNAMED_SEAT =
  /^(?:(?:and|&|a|his|her|their|unnamed|unknown|.+['’]s) )?(?:guest|plus[ -]?(?:one|1)|\+ ?(?:one|1)|partner|spouse|wife|husband|child|kid|baby|অতিথি|স্ত্রী|স্বামী)(?: \d| of .+)?$/i;
const CHILD_MARK = /\(child\)\s*$/i;
const UNNAMED_CHILD = /\b(child|kid|baby)( \d| of .+)?$/i;

/** "Guest", "Plus One" and the like stand for a seat, and are nobody's name. */
export function isUnnamedSeat(name: string): boolean {
  return UNNAMED_SEAT.test(name);
}

export function isUnnamedChild(name: string): boolean {
  return isUnnamedSeat(name) && UNNAMED_CHILD.test(name);
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** A row's seats, and who takes them. `addressee` is the name without its honorific. */
export function readParty(reader: RowReader, addressee: string): Party {
  const party = readSeats(reader, addressee);
  const members = reader
    .legible('max_party_size', 'members')
    .flatMap(({ text }) =>
      text.split(/[;\n]/.test(text) || reader.cells('export_id').length > 0 ? /[;\n]/ : ','),
    )
    .flatMap((typed) => {
      const name = line(LIMITS.name)(typed.replace(CHILD_MARK, ''));
      return name instanceof Invalid ? [] : { name, is_child: CHILD_MARK.test(typed) };
    });
  return members.length > 0 ? { ...party, members: members.slice(0, LIMITS.members) } : party;
}

function readSeats(reader: RowReader, addressee: string): Party {
  const counts = (from: 'max_party_size' | 'adults' | 'children'): number | undefined => {
    const values = reader.values('max_party_size', readCount, from);
    return values.length > 0 ? sum(values) : undefined;
  };
  const [invitation_type] = reader.values('invitation_type', readInvitationType);
  const [total, adults] = [counts('max_party_size'), counts('adults')];
  const grown = readOthers(reader, 'companions');
  const young = readOthers(reader, 'child_name');
  const children = Math.max(counts('children') ?? 0, young.seats);
  const others = grown.seats + children;
  const offered = total ?? (adults === undefined ? others > 0 && 1 + others : adults + children);
  if (offered === false) return { invitation_type };

  const refuse = (message: string): Party => {
    reader.report('max_party_size', String(offered), message);
    return { invitation_type };
  };
  if (offered < 1 || offered > LIMITS.seats) {
    return refuse(`A party size is from 1 to ${LIMITS.seats}, so this one is not used.`);
  }
  if (invitation_type === 'single' && offered > 1) {
    return refuse('The row says single, so the guest has one seat.');
  }
  const named = [...grown.members, ...young.members];
  const members = [{ name: addressee, is_child: false }, ...named].slice(0, LIMITS.members);
  if (members.length > offered || children > offered) {
    reader.report('max_party_size', String(offered), 'The row has more people than seats.');
  }
  const countsChildren = reader.hasColumn('children') || reader.hasColumn('child_name');
  return {
    invitation_type: invitation_type ?? (offered > 1 ? 'family' : 'single'),
    max_party_size: offered,
    members: named.length > 0 || grown.hasUnnamed || young.hasUnnamed ? members : undefined,
    children: countsChildren && children <= offered ? children : undefined,
  };
}

/** Those who come along, as a count, a tick, a name or several names. */
function readOthers(
  reader: RowReader,
  from: 'companions' | 'child_name',
): { seats: number; members: Member[]; hasUnnamed: boolean } {
  const names: string[] = [];
  let counted = 0;
  for (const cell of reader.legible('max_party_size', from)) {
    if (/^\p{L}/u.test(cell.text) && markOf(cell.text) === 'unclear' && !isHedge(cell.text)) {
      const parts = cell.text.split(/ *[,;&\n] *| and | ও /).filter(Boolean);
      const surname = surnameOf(reader, cell);
      names.push(
        ...parts.map((part) => (isUnnamedSeat(part) ? part : `${part} ${surname}`.trim())),
      );
      continue;
    }
    const count = readCompanions(cell.text);
    if (count instanceof Invalid) reader.setAside('max_party_size', cell, count.message);
    else counted += count;
  }
  // "Plus one: Yes" beside "Plus one name: Salma" is one seat.
  const seats = Math.max(counted, names.length);
  const members = names
    .filter((name) => !isUnnamedSeat(name))
    .map(line(LIMITS.name))
    .flatMap((name) => (name instanceof Invalid ? [] : { name, is_child: from === 'child_name' }));
  return { seats, members, hasUnnamed: members.length < names.length };
}

function isHedge(text: string): boolean {
  return /\?|^(yes|no|maybe|perhaps|possibly|allowed|if|not)\b/i.test(text);
}

/** "Child 1 last name" for "Child 1 first name", wherever it stands. Under other headings, the next column. */
function surnameOf(reader: RowReader, { column }: Cell): string {
  const heading = fold(column.heading ?? '');
  const next = columnNumber(column.letter) + 1;
  const isOwn = ({ column: other }: Cell): boolean => {
    const theirs = fold(other.heading ?? '');
    if (heading.includes('first') && theirs.includes('last')) {
      return theirs === heading.replace('first', 'last');
    }
    return columnNumber(other.letter) === next;
  };
  return reader.legible('name', 'companion_last_name').find(isOwn)?.text ?? '';
}
