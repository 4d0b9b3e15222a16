import { LIMITS, textAt, withChoicesById } from '@dawat/domain';
import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { type Question, questionsQuery } from '../../../api/questions.ts';
import { Detail } from '../../../ui/Detail.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { MoveButtons } from './MoveButtons.tsx';
import { QuestionDialog } from './QuestionDialog.tsx';

export function Questions({ eventId }: { eventId: string }): ReactNode {
  const query = useQuery(questionsQuery(eventId));
  const [editing, setEditing] = useState<{ question?: Question }>();
  const params = { path: { event_id: eventId } };
  const order = useAction(
    (body: { question_ids: string[]; seen: { question_ids: string[] } }) =>
      unwrap(api.PUT('/api/admin/events/{event_id}/question-order', { params, body })),
    ['questions'],
  );

  function move(questions: Question[], moved: Question, to: number): void {
    const before = questions.map(({ id }) => id);
    const ids = before.filter((id) => id !== moved.id);
    ids.splice(to, 0, moved.id);
    order.mutate({ question_ids: ids, seen: { question_ids: before } });
  }

  return (
    <Section title="Questions" description="Asked of guests who accept.">
      <Loaded query={query}>
        {(questions) => (
          <>
            {questions.length === 0 && (
              <Text size="sm">
                None yet. Ask about a meal, a seat on the bus, or anything else you need to know.
              </Text>
            )}
            {questions.map((question, index) => (
              <Group key={question.id} gap="xs" wrap="nowrap" align="flex-start">
                <QuestionSummary question={question} />
                <MoveButtons
                  name={question.label_en}
                  index={index}
                  count={questions.length}
                  onMove={(to) => move(questions, question, to)}
                />
                <Button
                  size="compact-sm"
                  h={28}
                  variant="default"
                  aria-label={`Edit ${question.label_en}`}
                  onClick={() => setEditing({ question })}
                >
                  Edit
                </Button>
              </Group>
            ))}
            <ErrorAlert error={order.error} />
            {questions.length < LIMITS.questions ? (
              <Button variant="default" w="fit-content" onClick={() => setEditing({})}>
                Add a question
              </Button>
            ) : (
              <Detail parts={[`An event can ask at most ${LIMITS.questions} questions.`]} />
            )}
          </>
        )}
      </Loaded>
      {editing && (
        <QuestionDialog {...editing} eventId={eventId} onClose={() => setEditing(undefined)} />
      )}
    </Section>
  );
}

function QuestionSummary({ question }: { question: Question }): ReactNode {
  const tally = question.choices.map(({ label_en, answer_count }) =>
    question.answer_count > 0 ? `${label_en} (${answer_count})` : label_en,
  );
  const named = withChoicesById(question);
  const needsBangla = Object.keys(question.earlier_texts).some((field) => !textAt(named, field));
  return (
    <div style={{ flex: 1, overflowWrap: 'anywhere' }}>
      <Text fw={500}>{question.label_en}</Text>
      <Text size="sm">{question.kind === 'text' ? 'Free text' : tally.join(' · ')}</Text>
      <Detail
        parts={[
          question.is_required ? 'Required' : 'Optional',
          question.is_per_person && 'For each person',
          countOf(question.answer_count, 'answer'),
          needsBangla && 'Needs new Bangla',
        ]}
      />
    </div>
  );
}
