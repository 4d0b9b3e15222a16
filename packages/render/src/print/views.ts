import type { RsvpStatus } from '@dawat/domain';
import type { EventView } from '../pages/views.ts';
import type { FontUrls } from '../themes/fonts.ts';

/** Why the links on a page must not reach a guest. */
export type Rehearsal = 'loopback' | 'sample';

export interface PrintJob {
  /** In English, which the family's own sheets are written in. */
  event: EventView;
  fontUrls: FontUrls;
  rehearsal: Rehearsal | null;
}

/** A household at one event. */
export interface Invited {
  event: EventView;
  /** `null` if the card does not mention them. */
  seats: number | null;
}

/** A household, with its events in its own language. */
export interface Addressee {
  /** Their one event, or the one that stands for them all, with the greeting for the card. */
  event: EventView;
  /** In order of time. */
  events: [Invited, ...Invited[]];
  name: string;
  postalAddress: string | null;
  link: string;
  /** Set if another household at these events has this name. */
  namesake?: Namesake;
}

export interface Namesake {
  /** Printed on the guest's card and label alike, so it holds nothing that they may not see. */
  mark: string;
  /** Who this is, for the family alone. */
  clues: string[];
}

/** It has no place for a link or a whole phone number. */
export interface DoorListRow {
  name: string;
  knownAs: string | null;
  phoneEnding: string | null;
  status: RsvpStatus;
  seats: number;
  partySize: number | null;
}

export interface Figure {
  label: string;
  count: number;
}

export interface CatererView {
  total: number;
  /** What the total is made of. */
  parts: Figure[];
  questions: { label: string; figures: Figure[] }[];
}
