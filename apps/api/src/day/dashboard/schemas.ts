import { LIMITS, QUESTION_KINDS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Strict, Text } from '../../core/schemas.ts';
import { Seen } from '../../core/seen.ts';
import { Steps } from '../home/schemas.ts';

const Count = Type.Integer();
const labels = { label_en: Text, label_bn: Nullable(Text) };

const Tally = Strict({ invitations: Count, people: Count });
export type Tally = Static<typeof Tally>;

const LumpSum = Strict({ name: Text, heads: Count });

const lump_sums = Type.Array(LumpSum, { maxItems: LIMITS.lumpSums, description: 'All, in order.' });

export const LumpSums = Strict({ lump_sums, seen: Seen({ lump_sums }) });
export type LumpSums = Static<typeof LumpSums>;

const QuestionTotals = Strict({
  id: Id,
  kind: OneOf(QUESTION_KINDS),
  ...labels,
  is_per_person: Type.Boolean(),
  choices: Type.Array(Strict({ id: Id, ...labels, ...Tally.properties })),
  answered: Tally,
  unanswered: Tally,
});

export const HeadCount = Strict({
  confirmed: Type.Integer({ description: 'People, in the parties that have accepted.' }),
  adults: Count,
  children: Type.Integer({ description: 'With `adults`, they make up `confirmed`.' }),
  ages_not_given: Type.Integer({
    description: 'The part of `adults` in parties that gave only a number.',
  }),
  lump_sums: Type.Array(LumpSum),
  total: Type.Integer({ description: 'Those confirmed and the lump sums.' }),
  questions: Type.Array(QuestionTotals, { description: 'Of guests who are coming.' }),
});
export type HeadCount = Static<typeof HeadCount>;

const Progress = Strict({
  listed: Count,
  invited: Count,
  opened: Count,
  answered: Count,
  accepted: Count,
  declined: Count,
  cancelled: Count,
  pending: Count,
  failed: Type.Integer({ description: 'Their invitation mail failed, and nobody reached them.' }),
  confirmed_heads: Count,
  possible_heads: Type.Integer({ description: 'The seats of those who have not answered.' }),
  self_registered_heads: Type.Integer({ description: 'A part of `confirmed_heads`.' }),
});
export type Progress = Static<typeof Progress>;

const Share = Strict({
  inviter_id: Nullable(Id),
  name: Nullable(Text),
  ...Progress.properties,
});
export type Share = Static<typeof Share>;

const Day = Strict({
  date: Type.String({ format: 'date', description: "On the event's clocks." }),
  answered_from: Instant,
  answered_before: Instant,
  answered: Count,
  accepted: Count,
});
export type Day = Static<typeof Day>;

export const Dashboard = Strict({
  head_count: HeadCount,
  capacity: Nullable(Count),
  progress: Progress,
  relatives: Type.Array(Share, { description: 'Guests who have no relative come last.' }),
  days: Type.Array(Day, { description: 'Each guest counts on the day of their latest answer.' }),
  attention: Strict({
    bounced: Count,
    not_yet_told: Count,
    needs_hosts: Type.Boolean(),
    is_sender_paused: Type.Boolean(),
  }),
  steps: Steps,
});
export type Dashboard = Static<typeof Dashboard>;

export const Summary = Strict({
  guests: Type.Integer(),
  pending: Type.Integer(),
  accepted: Type.Integer(),
  declined: Type.Integer(),
  cancelled: Type.Integer(),
  head_count: Type.Integer({ description: 'People who are coming. The rest count invitations.' }),
  arrived: Type.Integer({ description: 'People who have come, walk-ins included.' }),
  self_registered_head_count: Type.Integer({
    description: 'The part of `head_count` that answered on the public page.',
  }),
});
export type Summary = Static<typeof Summary>;
