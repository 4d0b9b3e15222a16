import { HAND_CHANNELS, HAND_PURPOSES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Nullable, OneOf, Strict, Text } from '../../core/schemas.ts';
import { ListedGuest } from '../../guests/schemas.ts';

const MOST_EVENTS = 50;

const Purpose = OneOf(HAND_PURPOSES);
const Share = OneOf(['mine', 'unassigned', 'anyone']);
export type Share = Static<typeof Share>;

const titles = { title_en: Text, title_bn: Nullable(Text) };
const Count = Type.Integer();

export const DeskQuery = Strict({ share: Type.Optional(Share) });

export const DeskEvent = Strict({
  id: Id,
  ...titles,
  left: Strict({ invitation: Count, chase: Count, change: Count }),
});
export type DeskEvent = Static<typeof DeskEvent>;

export const TurnRequest = Strict({
  purpose: Purpose,
  share: Type.Optional(Share),
  current_guest_id: Type.Optional(
    Type.String({ ...Id, description: 'Stays first, even once their answer is recorded.' }),
  ),
});
export type TurnRequest = Static<typeof TurnRequest>;

const Version = Type.String({
  maxLength: 30,
  description: "Changes with the guest's link and the event's details.",
});

const Paragraph = Type.String({ description: 'The event, as a message for several lists it.' });

export const OtherEvent = Strict({
  guest_id: Id,
  version: Version,
  ...titles,
  paragraph: Paragraph,
  is_earlier: Type.Boolean({ description: "Whether it starts before the desk's own event." }),
});
export type OtherEvent = Static<typeof OtherEvent>;

const DeskGuest = Strict({
  ...ListedGuest.properties,
  version: Version,
  handover_id: Type.String({ ...Id, description: 'A fresh id under which to record them.' }),
  formatted_phone: Nullable(Text),
  invitation_url: Text,
  paragraph: Paragraph,
  other_ceremonies: Type.Array(OtherEvent),
  links: Type.Array(Strict({ ticked: Type.Array(Id), url: Text }), {
    description: 'The link to send, for each choice of the guests in `other_ceremonies`.',
  }),
});

const Pane = Strict({ subject: Text, body: Text });
const Panes = Strict({ single: Pane, family: Pane });

export const Turn = Strict({
  obstacle: Nullable(OneOf(['needs_hosts', 'event_called_off'])),
  rehearsal: Nullable(OneOf(['sample', 'loopback'])),
  left: Type.Integer({ description: "Includes guests who are on someone else's desk." }),
  guests: Type.Array(DeskGuest),
  messages: Strict({ en: Panes, bn: Panes }),
  // The wording once another event is ticked, without the paragraphs.
  household_messages: Strict({ en: Panes, bn: Panes }),
  last_handover: Nullable(Strict({ id: Id, guest_id: Id, name: Text })),
});
export type Turn = Static<typeof Turn>;

export const MarkId = Strict({ handover_id: Id });

export const SentByHand = Strict({
  purpose: Purpose,
  channel: OneOf(HAND_CHANNELS),
  guests: Type.Array(Strict({ guest_id: Id, version: Version }), {
    minItems: 1,
    maxItems: MOST_EVENTS,
    description: 'The guest whom the message was about, then their household at each ticked event.',
  }),
});
export type SentByHand = Static<typeof SentByHand>;

export const Skip = Strict({ purpose: Purpose });
