import { Button, NativeSelect, Paper, SimpleGrid, Stack, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCount, optionsOf } from '../../../ui/format.ts';
import type { Choices, Report } from './upload.ts';

const QUESTIONS_AT_ONCE = 30;
const UNANSWERED = { value: '', label: 'Choose…', disabled: true };
const ENCODINGS = optionsOf({
  'windows-1252': 'Western European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European',
  'windows-1254': 'Turkish',
  'windows-1256': 'Arabic and Urdu',
  'windows-1251': 'Cyrillic',
  'utf-16le': 'Unicode (UTF-16)',
});

interface Props {
  questions: Report['questions'];
  asksEncoding: boolean;
  choices: Choices;
  onChange: (choices: Choices) => void;
  children?: ReactNode;
}

/** What the file leaves open. */
export function ImportQuestions({
  questions,
  asksEncoding,
  choices,
  onChange,
  children,
}: Props): ReactNode {
  const [shown, setShown] = useState(QUESTIONS_AT_ONCE);
  if (questions.length === 0 && !asksEncoding) return null;
  return (
    <Paper component="section" aria-label="Questions" withBorder p="sm" bg="yellow.0">
      <Stack gap="xs">
        <Title order={3}>Questions</Title>
        <SimpleGrid
          cols={{ base: 1, sm: 2 }}
          verticalSpacing="xs"
          style={{ overflowWrap: 'anywhere' }}
        >
          {asksEncoding && (
            <NativeSelect
              label="This file is not UTF-8. Which encoding was it saved in?"
              description="Check the names below once you have chosen."
              data={[UNANSWERED, ...ENCODINGS]}
              value={choices.encoding ?? ''}
              onChange={({ target }) => onChange({ ...choices, encoding: target.value })}
            />
          )}
          {questions.slice(0, shown).map(({ id, text, options, answer }) => (
            <NativeSelect
              key={id}
              label={text}
              withAsterisk={answer === null}
              data={answer === null ? [UNANSWERED, ...options] : options}
              value={choices.answers[id] ?? answer ?? ''}
              onChange={({ target }) =>
                onChange({ ...choices, answers: { ...choices.answers, [id]: target.value } })
              }
            />
          ))}
        </SimpleGrid>
        {questions.length > shown && (
          <Button
            variant="default"
            size="xs"
            mr="auto"
            onClick={() => setShown(shown + QUESTIONS_AT_ONCE)}
          >
            Show more of the {formatCount(questions.length)} questions
          </Button>
        )}
        {children}
      </Stack>
    </Paper>
  );
}
