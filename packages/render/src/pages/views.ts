import type {
  Answers,
  CancellationState,
  Ceremony,
  FieldError,
  Hosts,
  Locale,
  Question,
  RsvpStatus,
  ThemeName,
  TypedRsvp,
} from '@dawat/domain';
import type { EventLink } from './sections/other-events.ts';

/** An event in one language. It is the same for every reader, and has no place for a guest. */
export interface EventView {
  locale: Locale;
  ceremony: Ceremony;
  theme: ThemeName;
  title: string;
  bride: string;
  groom: string;
  greeting: string;
  startsAt: Date;
  endsAt: Date | null;
  rsvpDeadline: Date | null;
  timeZone: string;
  venue: string;
  address: string | null;
  mapUrl: string | null;
  dressCode: string | null;
  information: string | null;
  /** The JPEG that chat apps show with a link. */
  picturePath: string;
  isCalledOff: boolean;
  /** Set while guests may hold an older time or venue. */
  timeChangedAt: Date | null;
  placeChangedAt: Date | null;
  /** With none, the theme draws the card. */
  card: CardView | null;
  hosts: Hosts;
  /** Whom to ring once the page takes no answer. */
  contactPhone: string | null;
}

export type CardView =
  | { kind: 'image'; id: string; folder: string; width: number; height: number }
  | { kind: 'html'; sanitisedMarkup: string };

/** The little that is one guest's own. */
export interface GuestView {
  name: string;
  seats: number;
  status: RsvpStatus;
  partySize: number | null;
  message: string | null;
  questions: Question[];
  answers: Answers;
  canAnswer: boolean;
  /** For a guest who was invited too late for the event's. */
  laterDeadline?: Date;
  /** While there is an acceptance to withdraw. */
  cancelPath?: string;
  /** Where to report a visit, until one has been. */
  openedPath?: string;
  /** The page's own path, for the language switch. */
  path: string;
  formAction: string;
  /** Set on the reply to an answer that was not taken. */
  refusal: RsvpRefusal | null;
  /** Absent when there are none. */
  otherEvents?: EventLink[];
}

export type RsvpRefusal =
  { reason: 'closed' } | { reason: 'invalid'; errors: FieldError[]; typed: TypedRsvp };

export interface CancellationView {
  event: EventView;
  state: CancellationState;
  path: string;
  formAction: string;
  invitationPath: string;
}

export interface UnsubscribeView {
  event: EventView;
  state: 'subscribed' | 'unsubscribed' | 'complained' | 'resubscribed';
  /** Whether the form starts mail again, or stops it. */
  isStopped: boolean;
  path: string;
  formAction: string;
}

export type Trouble = 'not_found' | 'link_ended' | 'bad_request' | 'unavailable' | 'failed';
