import { LIMITS, QUESTION_KINDS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import {
  EarlierTexts,
  Id,
  Nullable,
  OneOf,
  Optionals,
  StillRight,
  Strict,
  Text,
} from '../../core/schemas.ts';
import { Seen } from '../../core/seen.ts';

const labels = { label_en: Text, label_bn: Nullable(Text) };
const typedLabels = { label_en: Text, label_bn: Type.Optional(Nullable(Text)) };
const answer_count = Type.Integer({ description: 'Of guests who are coming.' });

export const QuestionId = Strict({ question_id: Id });

const QuestionWording = Strict({
  ...typedLabels,
  ...Optionals({
    is_required: Type.Boolean(),
    is_per_person: Type.Boolean({
      description:
        'Asks each person who is coming. Only with choices. Left out, it stays as it is.',
    }),
    choices: Type.Array(Strict({ id: Type.Optional(Id), ...typedLabels }), {
      maxItems: LIMITS.choicesPerQuestion,
      description: 'All of them, in order. One with an id keeps its answers.',
    }),
  }),
});

export const QuestionChanges = Strict({
  ...QuestionWording.properties,
  seen: Seen({
    ...labels,
    is_required: Type.Boolean(),
    is_per_person: Type.Boolean(),
    choices: Type.Array(Strict({ id: Id, ...labels })),
  }),
  still_right: StillRight,
});
export type QuestionChanges = Static<typeof QuestionChanges>;

export const NewQuestion = Strict({ kind: OneOf(QUESTION_KINDS), ...QuestionWording.properties });
export type NewQuestion = Static<typeof NewQuestion>;

export const Question = Strict({
  id: Id,
  kind: OneOf(QUESTION_KINDS),
  ...labels,
  is_required: Type.Boolean(),
  is_per_person: Type.Boolean(),
  answer_count,
  choices: Type.Array(Strict({ id: Id, ...labels, answer_count })),
  earlier_texts: EarlierTexts,
});
export type Question = Static<typeof Question>;

const order = { question_ids: Type.Array(Id, { maxItems: LIMITS.questions }) };

export const QuestionOrder = Strict({ ...order, seen: Seen(order) });
export type QuestionOrder = Static<typeof QuestionOrder>;

export const Erasure = Strict({
  erase_answers: Type.Optional(
    Type.Boolean({ description: 'Needed to delete a question or choice that has answers.' }),
  ),
});

const count = { minimum: 0, maximum: LIMITS.seats };

/** Who is in a party, and what each chose. */
export const partyFields = {
  member_ids: Type.Array(Id, {
    maxItems: LIMITS.members,
    description: 'The members who are coming. The rest of `party_size` are unnamed.',
  }),
  unnamed_children: Nullable(Type.Integer({ ...count, description: 'Null if nobody said.' })),
  companion: Nullable(Text),
  person_answers: Type.Record(
    Text,
    Strict({
      members: Type.Record(Text, Text, { description: "By member id: a choice's id." }),
      unnamed: Type.Record(Text, Type.Integer(count), {
        description: 'By choice id: how many people.',
      }),
    }),
    { maxProperties: LIMITS.questions, description: 'By question id.' },
  ),
};

export const GuestWords = Strict({
  message: Nullable(Text),
  ...partyFields,
  answers: Type.Array(
    Strict({ question_id: Id, question: Text, choice_id: Nullable(Id), answer: Text }),
    { description: 'In the order of the questions. Empty unless the guest is coming.' },
  ),
});
export type GuestWords = Static<typeof GuestWords>;
