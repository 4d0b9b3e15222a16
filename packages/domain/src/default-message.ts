import { DICTIONARY } from './dictionary/index.ts';
import { type GreetingSources, type Greetings, greetingFor } from './greeting.ts';
import { type Couple, coupleOf, letter } from './letter.ts';
import type { Message, Pane } from './message.ts';
import { eventEntry, type ListedEvent } from './programme.ts';
import type { Template } from './template.ts';
import type { Ceremony } from './vocabulary.ts';

export interface MessageSources {
  wedding: Couple & {
    time_zone: string;
    host_contact_phone: string | null;
    invitation_messages: Greetings;
  };
  event: ListedEvent & { ceremony: Ceremony; invitation_messages: Greetings };
  /** Which of a change notice's readers last heard that the event was called off. */
  thinkItOff?: boolean[];
}

type Kind = Template | 'lateFollowUp';
type Change = 'change' | 'calledOff' | 'backOn' | 'backOnForSome';

/** What a pane holds until it is edited: the template's news, with all that a guest needs around it. */
export function defaultMessage(
  { wedding, event, thinkItOff = [] }: MessageSources,
  pane: Pane,
  kind: Kind = 'invitation',
): Message {
  const { label, news, lead } = wordsFor(
    wedding,
    pane,
    kind === 'change' ? changeOf(event, thinkItOff) : kind,
    {
      ceremony: event.ceremony,
      event: event.invitation_messages,
    },
  );
  const entry = eventEntry({ wedding, event }, pane.locale, { withDetails: kind !== 'thanks' });
  const paragraphs = [...news, entry];
  return letter(wedding, pane.locale, { label, event, paragraphs, lead, phone: event.host_phone });
}

/**
 * The same for a batch to households. It lists no event: `withEvents` adds each household's own. A
 * change notice has the words of a call-off or a return if that is true of all that it is `about`.
 */
export function householdMessage(
  wedding: MessageSources['wedding'],
  pane: Pane,
  kind: Kind = 'invitation',
  about: ListedEvent[] = [],
): Message {
  const changes = about.map((event) => changeOf(event, [event.is_back_on === true]));
  const [change, another] = new Set(kind === 'change' ? changes : []);
  const told = change && !another ? change : kind;
  const occasion = { ceremony: 'other', event: {} } as const;
  const { news, lead } = wordsFor(wedding, pane, told, occasion);
  // With no event beside it, "Called off:" would speak of the whole wedding.
  const event =
    told !== kind && new Set(about.map(({ title_en }) => title_en)).size === 1
      ? about[0]
      : undefined;
  const { label } = wordsFor(wedding, pane, event ? told : kind, occasion);
  const phone = wedding.host_contact_phone;
  return letter(wedding, pane.locale, { label, event, paragraphs: news, lead, phone });
}

/** One text must be true for all who read it. */
function changeOf({ called_off_at }: ListedEvent, thinkItOff: boolean[]): Change {
  if (called_off_at) return 'calledOff';
  if (!thinkItOff.includes(true)) return 'change';
  return thinkItOff.includes(false) ? 'backOnForSome' : 'backOn';
}

function wordsFor(
  wedding: MessageSources['wedding'],
  { locale, type }: Pane,
  kind: Kind | Change,
  occasion: Omit<GreetingSources, 'wedding'>,
): { label: string; news: string[]; lead: string } {
  const words = DICTIONARY[locale].message;
  const couple = coupleOf(wedding, locale);
  if (kind !== 'invitation') return { ...words[kind], news: [words[kind].news(couple)] };
  // The couple are named apart from the greeting, which the family may have written.
  const greeting = greetingFor({ ...occasion, wedding: wedding.invitation_messages }, locale, type);
  const news = [words.opening(couple, occasion.ceremony), greeting];
  return { label: words.label, news, lead: words.openInvitation };
}
