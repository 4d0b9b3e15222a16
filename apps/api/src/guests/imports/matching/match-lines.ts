import { randomUUID } from 'node:crypto';
import { formatPhone } from '@dawat/domain';
import type { Asker, RowProblem } from '@dawat/guest-files';
import { contactsOf, isRecognisable } from '../../households/identity.ts';
import type { KnownHousehold } from '../known-households.ts';
import type { Values } from '../values.ts';
import { assign, type Entry, entriesOf, isFree, knownBy, type Line, Pool } from './entries.ts';
import {
  isNamedAlike,
  MOST_CANDIDATES,
  matchRevision,
  namesAndContacts,
} from './match-revision.ts';
import {
  type Group,
  isBare,
  isFrom,
  matchByContact,
  matchByIds,
  matchByName,
} from './match-surely.ts';

const NEW = 'new';

interface Doubt {
  group: Group;
  options: Entry[];
  presumed?: Entry;
}

/** Gives every line its `entry`, of a known household or of a new one. */
export function matchLines(
  lines: Line[],
  known: KnownHousehold[],
  asker: Asker,
): { fileId: string; problems: RowProblem[] } {
  const everyone = known.flatMap(entriesOf);
  matchByIds(lines, everyone);
  const entries = everyone.filter(({ household }) => isRecognisable(household));
  const unmatched = (): Line[] => lines.filter(({ entry }) => !entry);
  const strangers = matchByContact(
    unmatched().filter((line) => !isBare(line)),
    entries,
  );
  matchByName(unmatched().filter(isBare), entries);
  const bare = unmatched().filter(isBare);
  const groups = [...strangers, ...bare.map((line): Group => [line])].sort(
    ([a], [b]) => a.row - b.row,
  );

  const { fileId, fits, candidates } = matchRevision(lines, groups, entries);
  for (const [group, entry] of fits) assign(group, entry);
  const pool = new Pool(groups.length > 0 ? entries : [], namesAndContacts);
  // All are found before any answer counts, so that one answer does not change another's options.
  const doubts = groups.flatMap((group): Doubt[] => {
    const fit = fits.get(group);
    if (fit) return isNamedAlike(fit, group[0]) ? [] : [{ group, options: [fit], presumed: fit }];
    const absent = candidates.get(group)?.filter((entry) => isFree(entry, group)) ?? [];
    const options = placeStranger(group, absent, pool);
    return options.length > 0 ? [{ group, options }] : [];
  });
  return { fileId, problems: settleDoubts(lines, doubts, asker) };
}

/** Makes a group a new household, unless it is a bare name from another list. Gives whom it may be. */
function placeStranger(group: Group, absent: Entry[], pool: Pool): Entry[] {
  const [line] = group;
  const namesakes = pool.find(line.names, group, MOST_CANDIDATES);
  const [same, rival] = namesakes.filter(
    (entry) => entry.isBare && (entry.firstLine || isFrom(entry, line.said)),
  );
  if (isBare(line) && same && !rival && absent.length === 0) {
    assign(group, same);
    return [];
  }
  const respelled = pool
    .find(contactsOf(line.said.cells), group, MOST_CANDIDATES)
    .filter((entry) => isNamedAlike(entry, line));
  const entry = newEntry(group);
  assign(group, entry);
  pool.add(entry);
  const others = [...namesakes, ...respelled].filter(({ household }) => !household.isDeleted);
  return [...new Set([...absent, ...others])].slice(0, MOST_CANDIDATES);
}

function settleDoubts(lines: Line[], doubts: Doubt[], asker: Asker): RowProblem[] {
  const problems: RowProblem[] = [];
  const joined = new Map<Entry | undefined, Entry>();
  const idOf = ({ firstLine, household }: Entry): string =>
    firstLine ? `row:${firstLine.row}` : household.id;
  for (const { group, options, presumed } of doubts) {
    const [{ row, sheet, said, entry }] = group;
    if (group.every(({ isLeftOut }) => isLeftOut)) continue;
    const choices = new Map(options.map((one) => [idOf(one), `The same as ${labelOf(one)}`]));
    const answer = asker.ask(
      `who:${row}`,
      `Who is ${describe(said.cells)}${sheet ? ` on the sheet “${sheet}”` : ''}?`,
      [...choices.set(NEW, 'Someone else')],
      presumed && idOf(presumed),
    );
    const chosen = options.find((one) => idOf(one) === answer);
    if (presumed) {
      if (answer === NEW) assign(group, newEntry(group));
    } else if (chosen) {
      joined.set(entry, joined.get(chosen) ?? chosen);
    } else if (entry && answer === undefined) {
      entry.doubts = options.map((one) => joined.get(one) ?? one);
      const message = `This may be ${[...new Set(options.map(labelOf))].join(' or ')}. It counts as someone else, and is offered as a duplicate.`;
      problems.push({ row, field: 'name', value: said.cells.name, message });
    }
  }
  for (const line of lines) line.entry = joined.get(line.entry) ?? line.entry;
  return problems;
}

function newEntry(group: Group): Entry {
  const household: KnownHousehold = {
    id: randomUUID(),
    source: 'import',
    isDeleted: false,
    values: {},
    places: [],
    records: [],
    formerIds: [],
  };
  const identities = group.flatMap(({ said: { cells }, correctedName }) =>
    correctedName ? [cells, { ...cells, name: correctedName }] : [cells],
  );
  const [firstLine] = group;
  return {
    ...knownBy(identities),
    household,
    firstLine,
    mergedFrom: null,
    records: [],
    taken: new Set(),
  };
}

/** Enough to tell namesakes apart. */
function labelOf({ firstLine, household: { values, places } }: Entry): string {
  if (firstLine) return describe(firstLine.said.cells);
  const hasAccepted = places.some(({ party_size }) => party_size);
  return describe({ ...values, max_party_size: places[0]?.max_party_size }, hasAccepted);
}

function describe(row: Values & { max_party_size?: number }, hasAccepted = false): string {
  const { name, phone, email, known_as, tags, max_party_size: seats = 1 } = row;
  const contact = phone ? formatPhone(phone) : (email ?? 'no phone');
  const signs = [
    contact,
    known_as,
    tags?.[0],
    seats > 1 && `${seats} seats`,
    hasAccepted && 'coming',
  ];
  return `${name} (${signs.filter(Boolean).join(', ')})`;
}
