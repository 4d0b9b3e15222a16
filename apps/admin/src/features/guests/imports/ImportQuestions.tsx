import { NativeSelect, Paper, SimpleGrid, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '../../../ui/format.ts';
import type { Choices, Report } from './upload.ts';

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
}

/** What the file leaves open. */
export function ImportQuestions({ questions, asksEncoding, choices, onChange }: Props): ReactNode {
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
          {questions.map(({ id, text, options, answer }) => (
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
      </Stack>
    </Paper>
  );
}
