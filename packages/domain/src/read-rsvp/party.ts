import { LIMITS } from '../limits.ts';
import { countUnnamed, type Party } from '../party.ts';
import { fieldsUnder } from '../rsvp-fields.ts';
import { cleanLine } from '../text.ts';
import { type Asked, type Form, isFilled, wholeNumber } from './form.ts';

/** Whether anyone is ticked or counted. */
export function namesAnyone({ typed }: Form): boolean {
  const isTicked = Object.values(fieldsUnder('member', typed)).some(isFilled);
  return isTicked || wholeNumber(typed.adults) > 0 || wholeNumber(typed.children) > 0;
}

/** Who is coming: person by person, or as one number. Null if that is refused. */
export function readParty(form: Form, asked: Asked): Party | null {
  const { typed } = form;
  const ticks = fieldsUnder('member', typed);
  const hasTicks = Object.keys(ticks).length > 0;
  const ticked = asked.members.map(({ id }) => id).filter((id) => isFilled(ticks[id]));
  if (Object.values(ticks).filter(isFilled).length > ticked.length)
    return form.refuse('party_size', form.words.namesChanged);
  if (Number.isNaN(wholeNumber(typed.children)))
    return form.refuse('children', form.words.giveNumber);

  const companion =
    typed.companion === undefined
      ? asked.rsvp.companion
      : form.text('companion', LIMITS.name, cleanLine);
  const party =
    !isFilled(typed.party_size) && (hasTicks || typed.adults !== undefined)
      ? addUp(form, asked, ticked, companion)
      : divide(form, asked, hasTicks ? ticked : null, companion);
  if (!party || countUnnamed(party) > 0) return party;
  return { ...party, unnamed_children: null, companion: null };
}

function addUp(
  form: Form,
  { max_party_size: seats, rsvp: was }: Asked,
  member_ids: string[],
  companion: string | null,
): Party | null {
  const { typed, words, count } = form;
  const unnamed_children = wholeNumber(typed.children);
  const counted = wholeNumber(typed.adults) + unnamed_children;
  if (Number.isNaN(counted)) return form.refuse('party_size', words.giveNumber);
  // A name just typed means a seat. One that was only left in its box does not.
  const isNewlyNamed = companion !== null && companion !== was.companion;
  const party_size = member_ids.length + (counted || Number(isNewlyNamed));
  if (party_size === 0) return form.refuse('party_size', words.sayWho);
  if (party_size > seats)
    return form.refuse('party_size', words.overSeats(count(party_size), count(seats)));
  return { party_size, member_ids, unnamed_children, companion };
}

/** From a total. What was said before of who they are stays, as far as it can still be true. */
function divide(
  form: Form,
  { max_party_size: seats, members, rsvp: was }: Asked,
  ticked: string[] | null,
  companion: string | null,
): Party | null {
  const { typed, words, count } = form;
  const party_size = wholeNumber(typed.party_size ?? '1');
  if (!(party_size >= 1 && party_size <= seats)) {
    const message = seats > 1 ? words.choosePartySize(count(seats)) : words.onlyOneSeat;
    return form.refuse('party_size', message);
  }
  const children = isFilled(typed.children) ? wholeNumber(typed.children) : null;
  const isOnlyMember = seats === 1 && members.length === 1 && !was.party_size;
  const known = isOnlyMember ? members.map(({ id }) => id) : was.member_ids;
  const member_ids = ticked ?? (known.length + (children ?? 0) <= party_size ? known : []);
  const people = member_ids.length + (children ?? 0);
  if (people > party_size) {
    const field = member_ids.length > party_size ? 'party_size' : 'children';
    return form.refuse(field, words.overParty(count(people), count(party_size)));
  }
  const isSameOrLarger =
    party_size >= (was.party_size ?? 0) && member_ids.join() === was.member_ids.join();
  const unnamed_children =
    typed.children === undefined && isSameOrLarger ? was.unnamed_children : children;
  return { party_size, member_ids, unnamed_children, companion };
}
