import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Guest } from './queries.ts';

/** What the guest told the hosts, besides whether they come. */
export function GuestAnswers({ guest: { answers, message } }: { guest: Guest }): ReactNode {
  const rows = message
    ? [...answers, { question_id: 'message', question: 'Their message', answer: message }]
    : answers;
  if (rows.length === 0) return null;
  return (
    <Stack component="dl" gap="xs" m={0}>
      {rows.map(({ question_id, question, answer }) => (
        <div key={question_id}>
          <Text component="dt" size="xs" c="dimmed">
            {question}
          </Text>
          <Text component="dd" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            {answer}
          </Text>
        </div>
      ))}
    </Stack>
  );
}
