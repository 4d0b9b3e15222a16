import type { Message, Pane } from './message.ts';

/** Each event's `calendar_sequence`, by its id. */
export type DetailVersions = Record<string, number>;

/** A pane as somebody worded it, with what was true then. */
export interface WordedPane extends Pane {
  message: Message;
  /** The standard text at the time. */
  standard: Message;
  versions: DetailVersions;
}

export function isSamePane(one: Pane, other: Pane): boolean {
  return one.locale === other.locale && one.type === other.type;
}

export function isSameMessage(one: Message, other: Message): boolean {
  return one.subject === other.subject && one.body === other.body;
}

export function haveDetailsChanged(
  then: DetailVersions,
  now: DetailVersions,
  eventIds: string[],
): boolean {
  return eventIds.some((id) => id in then && then[id] !== now[id]);
}

/** Whether the family's own words may speak of what no longer holds. Unedited text never does. */
export function isOutdated(
  worded: WordedPane,
  now: Pick<WordedPane, 'standard' | 'versions'>,
  eventIds: string[],
): boolean {
  if (isSameMessage(worded.message, worded.standard)) return false;
  return (
    !isSameMessage(worded.standard, now.standard) ||
    haveDetailsChanged(worded.versions, now.versions, eventIds)
  );
}

/** The wording, with each standard line that it left alone brought up to date. */
export function refreshWording({ message, standard: then }: WordedPane, now: Message): Message {
  if (isSameMessage(message, then)) return now;
  const refresh = (part: keyof Message): string => {
    if (message[part] === then[part]) return now[part];
    const [old, fresh] = [then[part].split('\n'), now[part].split('\n')];
    if (old.length !== fresh.length) return message[part];
    const lines = message[part].split('\n');
    return lines.map((line) => (line && fresh[old.indexOf(line)]) || line).join('\n');
  };
  return isSameMessage(then, now)
    ? message
    : { subject: refresh('subject'), body: refresh('body') };
}
