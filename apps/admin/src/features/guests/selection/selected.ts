export interface Selected {
  /** With one, the ids are of that event's guests. Without, they are of households. */
  eventId: string | undefined;
  ids: string[];
  /** Those who changed may have left the filter, and must not stay selected out of sight. */
  onDone: () => void;
}

export function nounOf(eventId: string | undefined): string {
  return eventId ? 'guest' : 'household';
}
