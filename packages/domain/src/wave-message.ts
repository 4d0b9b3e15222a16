import { defaultMessage, householdMessage, type MessageSources } from './default-message.ts';
import { DICTIONARY } from './dictionary/index.ts';
import { coupleOf, letter } from './letter.ts';
import type { Message, Pane } from './message.ts';
import { eventEntry, inOrderOfTime, withEvents } from './programme.ts';
import type { WaveKind } from './wave.ts';

type WaveEvent = MessageSources['event'] & { kind: WaveKind };

/** One message for the reminders and follow-ups that a household gets together. */
export function waveMessage(
  { wedding, events }: { wedding: MessageSources['wedding']; events: [WaveEvent, ...WaveEvent[]] },
  pane: Pane,
): Message {
  const [first] = events;
  const { locale } = pane;
  if (events.length === 1) return defaultMessage({ wedding, event: first }, pane, first.kind);
  if (events.every(({ kind }) => kind === first.kind))
    return withEvents(householdMessage(wedding, pane, first.kind), { wedding, events }, locale);

  const { message, confirmation } = DICTIONARY[locale];
  const entries = (kind: WaveKind): string[] =>
    inOrderOfTime(events)
      .filter((event) => event.kind === kind)
      .map((event) => eventEntry({ wedding, event }, locale, { withPhone: true }));
  return letter(wedding, locale, {
    label: message.reminder.label,
    paragraphs: [
      message.reminder.news(coupleOf(wedding, locale)),
      ...entries('reminder'),
      confirmation.unanswered,
      ...entries('nudge'),
    ],
    lead: confirmation.finish,
    phone: wedding.host_contact_phone,
  });
}
