import type { MessageSources } from './default-message.ts';
import { DICTIONARY } from './dictionary/index.ts';
import { coupleOf, letter } from './letter.ts';
import type { Message } from './message.ts';
import { eventEntry, inOrderOfTime, type ListedEvent } from './programme.ts';
import type { Locale, RsvpStatus } from './vocabulary.ts';

/** One of a link's events, with the household's answer to it. */
export interface AnsweredEvent extends ListedEvent {
  status: RsvpStatus;
  is_unsure: boolean;
  party_size: number | null;
  /** Whether the household may still give or change this answer. */
  takes_answers: boolean;
}

/**
 * One confirmation for the answers to all of a link's events, or `null` if there is none to confirm.
 * It repeats nothing that the guest typed but their name: the address may be a stranger's.
 */
export function confirmationMessage(
  { wedding, events }: { wedding: MessageSources['wedding']; events: AnsweredEvent[] },
  locale: Locale,
): Message | null {
  const words = DICTIONARY[locale].confirmation;
  const planned = inOrderOfTime(events).filter(({ called_off_at }) => !called_off_at);
  const coming = planned.filter(({ status }) => status === 'accepted');
  const notComing = planned.filter(({ status }) => status !== 'accepted' && status !== 'pending');
  const unanswered = planned.filter((event) => event.status === 'pending' && event.takes_answers);
  const [first, ...others] = [...coming, ...notComing];
  if (!first) return null;

  const entry = (event: AnsweredEvent): string =>
    eventEntry({ wedding, event }, locale, {
      withDetails: !notComing.includes(event),
      people: event.status === 'accepted' ? (event.party_size ?? 1) : 0,
    });
  const part = (heading: string, listed: AnsweredEvent[]): string[] =>
    listed.length > 0 ? [heading, ...listed.map(entry)] : [];
  const isAboutOne = others.length + unanswered.length === 0;
  const soleLabel = words.labels[first.status === 'accepted' ? 'coming' : 'notComing'];
  const afterwards = planned.some(({ takes_answers }) => takes_answers) ? words.change : words.see;
  return letter(wedding, locale, {
    label: isAboutOne ? soleLabel : words.labels.mixed,
    event: isAboutOne ? first : undefined,
    paragraphs: [
      words.news(coupleOf(wedding, locale)),
      ...part(words.coming, coming),
      ...part(words.notComing, notComing),
      ...part(
        words.unsure,
        unanswered.filter(({ is_unsure }) => is_unsure),
      ),
      ...part(
        words.unanswered,
        unanswered.filter(({ is_unsure }) => !is_unsure),
      ),
    ],
    lead: unanswered.length > 0 ? words.finish : afterwards,
    phone: wedding.host_contact_phone ?? first.host_phone,
  });
}
