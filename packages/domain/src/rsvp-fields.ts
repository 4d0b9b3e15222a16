/** The RSVP form as it was posted, by field name. */
export type TypedRsvp = Partial<Record<string, string>>;

const EVENT_FIELDS = ['answer', 'party_size', 'adults', 'children', 'companion', 'seen'] as const;
type EventField = (typeof EVENT_FIELDS)[number];

export function eventField(name: EventField, eventId: string): string {
  return `${name}.${eventId}`;
}

export function memberField(eventId: string, memberId: string): string {
  return `member.${eventId}.${memberId}`;
}

export function questionField(questionId: string): string {
  return `q_${questionId}`;
}

/** With a member's id it holds their choice. With a choice's, how many unnamed people chose it. */
export function personField(questionId: string, id: string): string {
  return `${questionField(questionId)}.${id}`;
}

/** A plain name, such as `answer`, as the field of this event. Other names stay. */
export function fieldAt(eventId: string, name: string): string {
  const plain = EVENT_FIELDS.find((field) => field === name);
  return plain ? eventField(plain, eventId) : name;
}

/** The form with its plain fields given to this event, unless that has its own. */
export function withPlainFieldsAt(eventId: string, typed: TypedRsvp): TypedRsvp {
  const named = Object.entries(typed).flatMap(([name, value]) => {
    const field = fieldAt(eventId, name);
    return field !== name && typed[field] ? [] : [[field, value]];
  });
  return Object.fromEntries(named);
}

/** One event's part of the form, under plain names: `answer`, `member.{id}`. */
export function fieldsOfEvent(eventId: string, typed: TypedRsvp): TypedRsvp {
  return Object.fromEntries(
    Object.entries(typed).map(([name, value]) => [name.replace(`.${eventId}`, ''), value]),
  );
}

/** The fields named `{name}.{id}`, by id. */
export function fieldsUnder(name: string, typed: TypedRsvp): TypedRsvp {
  const entries = Object.entries(typed).flatMap(([field, value]) => {
    const [head, id, more] = field.split('.');
    return head === name && id && !more ? [[id, value]] : [];
  });
  return Object.fromEntries(entries);
}
