import { checkDetails, checkMembers, LIMITS, type Side } from '@dawat/domain';
import type { FormErrors, GetInputPropsReturnType } from '@mantine/form';
import type { BodyOf } from '../../../api/client.ts';
import type { Household } from '../../../api/households.ts';
import { type Draft, keysOf, toDraft } from '../../../ui/drafts.ts';
import { toFormErrors } from '../../../ui/use-save.ts';

export type Details = Omit<Household, 'id' | 'source' | 'guests' | 'imported_seats'>;

export const BLANK: Details = {
  name: '',
  email: null,
  phone: null,
  postal_address: null,
  preferred_locale: 'en',
  known_as: null,
  side: null,
  tags: [],
  note: null,
  owner_note: null,
  inviter_id: null,
  members: [],
};

export interface MemberRow {
  /** The member's id, once there is one. */
  key: string;
  name: string;
  is_child: boolean;
}

export type DetailsDraft = Draft<Omit<Details, 'side' | 'members'>> & {
  side: Side | '';
  members: MemberRow[];
};

/** A form with at least a household's details, and the id of its element. */
export interface DetailsForm {
  form: {
    values: DetailsDraft;
    getInputProps(path: string, options: { type: 'input' | 'checkbox' }): GetInputPropsReturnType;
    insertListItem(path: 'members', member: MemberRow): void;
    removeListItem(path: 'members', index: number): void;
  };
  formId: string;
}

export function toDetailsDraft(stored: Details): DetailsDraft {
  return {
    ...toDraft(stored, keysOf(BLANK)),
    side: stored.side ?? '',
    members: stored.members.map(({ id, name, is_child }) => ({ key: id, name, is_child })),
  };
}

export function namedMembers({ members }: DetailsDraft): MemberRow[] {
  return members.filter(({ name }) => name.trim() !== '');
}

export function toBody(
  draft: DetailsDraft,
  stored: Details = BLANK,
): Omit<BodyOf<'addHousehold'>, 'id' | 'guests'> {
  return {
    ...toDraft(draft, keysOf(BLANK)),
    side: draft.side || null,
    inviter_id: draft.inviter_id || null,
    members: namedMembers(draft).map(({ key, ...member }) =>
      stored.members.some(({ id }) => id === key) ? { id: key, ...member } : member,
    ),
  };
}

export function checkDraft(draft: DetailsDraft, phoneRegion: string): FormErrors {
  // A member's row that was left blank is dropped, not refused.
  const members = draft.members.map(({ name }) => ({ name: name.trim() || 'Blank' }));
  return toFormErrors([
    ...checkDetails(draft, phoneRegion).errors,
    ...checkMembers(members).errors,
  ]);
}

/** By field, what is wrong with a number of seats and of children among them. */
export function checkCounts(seats: number | null, children: number | null, path = ''): FormErrors {
  if (!seats || seats > LIMITS.seats)
    return { [`${path}max_party_size`]: `From 1 to ${LIMITS.seats}.` };
  return (children ?? 0) > seats ? { [`${path}children`]: 'More than the seats.' } : {};
}
