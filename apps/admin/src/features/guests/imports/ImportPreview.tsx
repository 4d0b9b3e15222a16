import { Alert, Button, Checkbox, Group, Loader, Stack, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { ApiError, hasCode } from '../../../api/client.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { TryAgain } from '../../../ui/Loaded.tsx';
import { ColumnMapping } from './ColumnMapping.tsx';
import { countGuests } from './count-guests.ts';
import { EventCounts } from './EventCounts.tsx';
import { ImportDefaults } from './ImportDefaults.tsx';
import { ImportQuestions } from './ImportQuestions.tsx';
import { ImportRows } from './ImportRows.tsx';
import { rowReview } from './row-review.ts';
import { type Choices, type Report, uploadGuests } from './upload.ts';

interface Props {
  eventId?: string;
  file: File;
  importing: { isPending: boolean; error: Error | null };
  onImport: (choices: Choices) => void;
  onBack: () => void;
}

export function ImportPreview({ eventId, file, importing, onImport, onBack }: Props): ReactNode {
  const { phone_region } = useWedding();
  const [choices, setChoices] = useState<Choices>({
    phone_region,
    mapping: {},
    defaults: {},
    answers: {},
    review: {},
  });
  const preview = useQuery({
    queryKey: ['import-preview', useId(), choices],
    queryFn: () => uploadGuests(eventId, file, choices, { preview: true }),
    placeholderData: keepPreviousData,
    // Each fetch uploads the file, and each answer may hold 20,000 rows.
    refetchOnWindowFocus: false,
    structuralSharing: false,
    gcTime: 0,
  });
  // The controls stay when a choice is refused, so that it can be taken back.
  const [last, setLast] = useState<Report>();
  const report = preview.data;
  if (report && report !== last) setLast(report);
  const review = rowReview(choices.review, (next) => setChoices({ ...choices, review: next }));
  const changes = report ? countChanges(report) : 0;
  const [isPutOff, setPutOff] = useState(false);
  const unanswered = report?.questions.filter(({ answer }) => answer === null) ?? [];
  const open = unanswered.filter(({ can_wait }) => !(can_wait && isPutOff)).length;
  // An answer is remembered, and so is worth saving even if it changes nobody.
  const isAnswered = report?.questions.some(
    ({ id, can_wait }) => can_wait && id in choices.answers,
  );
  const needsEncoding = !choices.encoding && isAboutEncoding(preview.error);

  return (
    <Stack gap="lg">
      <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        Preview of <b>{file.name}</b>. Nothing is saved yet.
      </Text>
      <ImportQuestions
        questions={last?.questions ?? []}
        asksEncoding={needsEncoding || choices.encoding !== undefined}
        choices={choices}
        onChange={setChoices}
      >
        {unanswered.some(({ can_wait }) => can_wait) && (
          <Checkbox
            label="Decide later"
            description="The list keeps its values. A row that may be someone on it is added, and offered as a duplicate."
            checked={isPutOff}
            onChange={({ target }) => setPutOff(target.checked)}
          />
        )}
      </ImportQuestions>
      {preview.isPending && (
        <Loader mx="auto" my="xl" role="status" aria-label="Reading the file" />
      )}
      {last && (
        <>
          <ColumnMapping
            columns={last.columns}
            mapping={choices.mapping}
            onChange={(mapping) => setChoices({ ...choices, mapping })}
          />
          {last.columns.length > 0 &&
            !last.columns.some(({ field }) => field?.endsWith('name')) && (
              <Alert color="yellow">Choose the column that holds the names.</Alert>
            )}
          <ImportDefaults eventId={eventId} choices={choices} onChange={setChoices} />
        </>
      )}
      {report && <EventCounts report={report} />}
      {report && <ImportRows report={report} review={review} />}
      <Stack gap="xs" pos="sticky" bottom={0} bg="white" py="sm" mb="-md" style={{ zIndex: 2 }}>
        <ErrorAlert error={preview.error ?? importing.error}>
          {hasCode(preview.error, 'unreachable') && <TryAgain query={preview} />}
        </ErrorAlert>
        {importing.isPending && <ImportProgress guests={changes} />}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={importing.isPending} onClick={onBack}>
            Choose another file
          </Button>
          {report && (
            <Button
              disabled={(changes === 0 && !isAnswered) || open > 0 || preview.isFetching}
              loading={importing.isPending}
              onClick={() => onImport(choices)}
            >
              {buttonLabel(changes, open, isAnswered)}
            </Button>
          )}
        </Group>
      </Stack>
    </Stack>
  );
}

function countChanges(report: Report): number {
  const guests = countGuests(report, 'created') + countGuests(report, 'updated');
  return Math.max(guests, report.created + report.updated);
}

function isAboutEncoding(error: Error | null): boolean {
  return (
    error instanceof ApiError && !!error.problem.errors?.some(({ field }) => field === 'encoding')
  );
}

function buttonLabel(changes: number, openQuestions: number, isAnswered?: boolean): string {
  if (openQuestions > 0) return `Answer ${countOf(openQuestions, 'question')} above`;
  if (changes === 0) return isAnswered ? 'Save the answers' : 'Nothing to import';
  return `Import ${countOf(changes, 'guest')}`;
}

/** An import is one transaction, so there is no part done to show: only that it is under way. */
function ImportProgress({ guests }: { guests: number }): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useInterval(() => setSeconds((past) => past + 1), 1000, { autoInvoke: true });
  return (
    <Group gap="xs" wrap="nowrap" justify="flex-end">
      <Loader size="xs" aria-hidden />
      <Text size="sm" role="status">
        Importing {countOf(guests, 'guest')}. Keep this page open for the report.
      </Text>
      {seconds > 1 && (
        <Text size="sm" c="dimmed" role="timer">
          {seconds}&nbsp;s
        </Text>
      )}
    </Group>
  );
}
