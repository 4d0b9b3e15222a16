import { LIMITS, QUESTION_KINDS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Nullable, OneOf, Strict, Text } from '../http/schemas.ts';

const Count = Type.Integer();
const labels = { label_en: Text, label_bn: Nullable(Text) };

const Tally = Strict({ invitations: Count, people: Count });
export type Tally = Static<typeof Tally>;

const LumpSum = Strict({
  name: Text,
  heads: Type.Integer({ minimum: 1, maximum: LIMITS.capacity }),
});
export type LumpSum = Static<typeof LumpSum>;

const QuestionTotals = Strict({
  id: Id,
  kind: OneOf(QUESTION_KINDS),
  ...labels,
  choices: Type.Array(Strict({ id: Id, ...labels, ...Tally.properties })),
  answered: Tally,
  unanswered: Tally,
});

export const HeadCount = Strict({
  confirmed: Type.Integer({ description: 'People, in the parties that have accepted.' }),
  lump_sums: Type.Array(LumpSum),
  total: Type.Integer({ description: 'Those confirmed and the lump sums.' }),
  questions: Type.Array(QuestionTotals, { description: 'Of guests who are coming.' }),
});
export type HeadCount = Static<typeof HeadCount>;
