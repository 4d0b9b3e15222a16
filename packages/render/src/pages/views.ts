import type {
  CancellationState,
  Ceremony,
  FieldError,
  Hosts,
  Locale,
  Question,
  Rsvp,
  ThemeName,
  TypedRsvp,
} from '@dawat/domain';

/** An event in one language. It is the same for every reader, and has no place for a guest. */
export interface EventView {
  locale: Locale;
  slug: string;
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

/** Several events on one page. Like each of them, it has no place for a guest. */
export interface WeddingView {
  /** The event whose theme the page takes. */
  cover: EventView;
  /** In order of time. */
  events: EventView[];
  greeting: string;
}

/** The little that is one household's own. */
export interface HouseholdView {
  name: string;
  message: string | null;
  /** One for each of the page's events, in order. */
  guests: GuestView[];
  /** Where to report a visit, until one has been. */
  openedPath?: string;
  /** The page's own path, for the language switch. */
  path: string;
  formAction: string;
  /** Set on the reply to a form that was not taken whole. */
  refusal?: RsvpRefusal;
}

/** A household at one event. */
export interface GuestView {
  eventId: string;
  seats: number;
  members: MemberView[];
  rsvp: Rsvp;
  /** Posted back, to say which acceptance the page showed. */
  stamp?: string;
  questions: Question[];
  canAnswer: boolean;
  /** For a guest who was invited too late for the event's. */
  laterDeadline?: Date;
  /** While there is an acceptance to withdraw. */
  cancelPath?: string;
}

export interface MemberView {
  id: string;
  name: string;
}

/** A form as it was posted, to be shown again. */
export interface Attempt {
  typed: TypedRsvp;
  errors: FieldError[];
}

export interface RsvpRefusal extends Attempt {
  /** The ids of the events whose answers were saved, came too late, or have an error. */
  saved: string[];
  closed: string[];
  invalid: string[];
}

export interface CancellationView {
  event: EventView;
  state: CancellationState;
  path: string;
  formAction: string;
  invitationPath: string;
}

/** A button that stops mail, or starts it again. */
interface MailChoice {
  isStopped: boolean;
  formAction: string;
}

export interface UnsubscribeView {
  /** With no title if the link is for the wedding. */
  event: Pick<EventView, 'locale' | 'theme' | 'title' | 'bride' | 'groom'>;
  state: 'subscribed' | 'unsubscribed' | 'allStopped' | 'complained' | 'resubscribed';
  path: string;
  wedding: MailChoice;
  /** Those that the mail named. None while all mail is stopped. */
  events: (MailChoice & { title: string })[];
}

export type Trouble = 'not_found' | 'link_ended' | 'bad_request' | 'unavailable' | 'failed';
