import type { ReactNode } from 'react';
import { Section } from '../../../ui/Section.tsx';
import { Bar } from '../Bar.tsx';
import { Figures } from './Figures.tsx';
import type { HeadCount } from './queries.ts';

export function QuestionTotals({
  question,
}: {
  question: HeadCount['questions'][number];
}): ReactNode {
  const { id, kind, choices, answered, unanswered } = question;
  const given =
    kind === 'choice'
      ? choices.map((choice) => ({ ...choice, filters: { choice_id: choice.id } }))
      : [{ ...answered, label_en: 'Wrote an answer', filters: { answered_question_id: id } }];
  const blank = { ...unanswered, label_en: 'Left blank', filters: { unanswered_question_id: id } };
  return (
    <Section
      title={question.label_en}
      description={
        question.is_per_person
          ? 'Asked of each person who is coming.'
          : 'Of the guests who are coming.'
      }
    >
      <Figures
        columns={['Answer', 'Invitations', 'People']}
        rows={[...given, blank].map(({ label_en, invitations, people, filters }) => ({
          key: JSON.stringify(filters),
          heading: (
            <>
              {label_en}
              <Bar part={people} whole={answered.people + unanswered.people} />
            </>
          ),
          cells: [
            { count: invitations, of: `invitations: ${label_en}`, filters },
            { count: people, of: `people: ${label_en}`, filters },
          ],
        }))}
      />
    </Section>
  );
}
