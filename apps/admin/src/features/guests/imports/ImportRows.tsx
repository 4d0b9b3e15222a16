import { ROW_OUTCOMES } from '@dawat/domain';
import { Button, Chip, Group, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import { formatCount } from '../../../ui/format.ts';
import { Pager, pagingOf } from '../../../ui/Pager.tsx';
import { ImportRow } from './ImportRow.tsx';
import { OUTCOMES, placeOf } from './labels.ts';
import type { RowReview } from './row-review.ts';
import type { Report } from './upload.ts';

const MOST_SKIPPED_SHOWN = 10;

interface Props {
  report: Report;
  /** Only a preview can be reviewed. */
  review?: RowReview;
}

/** Every row of the file, a page at a time. */
export function ImportRows({ report, review }: Props): ReactNode {
  const views = useMemo(() => viewsOf(report), [report]);
  const [chosen, setChosen] = useState({ label: '', page: 1 });
  const view = views.find(({ label }) => label === chosen.label) ?? views[0];
  if (!view) return null;
  const page = pagingOf(chosen.page).offset < view.rows.length ? chosen.page : 1;
  const { offset, limit } = pagingOf(page);
  const skipped = report.skipped.filter(({ reason }) => reason !== 'headings');

  return (
    <Stack gap="xs">
      <Group gap="xs">
        <Title order={3} mr="auto">
          Rows
        </Title>
        {review &&
          [true, false].map((isTicked) => (
            <Button
              key={String(isTicked)}
              variant="subtle"
              size="compact-sm"
              onClick={() =>
                review.tick(
                  view.rows.map(({ key }) => key),
                  isTicked,
                )
              }
            >
              {isTicked ? 'Tick' : 'Untick'} all {formatCount(view.rows.length)}
            </Button>
          ))}
      </Group>
      <Chip.Group
        value={view.label}
        onChange={(label) => setChosen({ label: String(label), page: 1 })}
      >
        <Group gap={6} role="radiogroup" aria-label="Rows to show">
          {views.map(({ label, rows }) => (
            <Chip key={label} value={label} name="import-rows">
              {label} {formatCount(rows.length)}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
      {skipped.slice(0, MOST_SKIPPED_SHOWN).map((row) => (
        <Text key={placeOf(row)} size="xs" c="dimmed" lineClamp={2}>
          {placeOf(row)}{' '}
          {row.reason === 'member'
            ? 'is in the household of another row'
            : `is a ${row.reason}, not a guest`}
          : {row.text}
        </Text>
      ))}
      {skipped.length > MOST_SKIPPED_SHOWN && (
        <Text size="xs" c="dimmed">
          And {formatCount(skipped.length - MOST_SKIPPED_SHOWN)} more such rows.
        </Text>
      )}
      <Stack component="ul" aria-label="Rows" gap={0} m={0} p={0}>
        {view.rows.slice(offset, offset + limit).map((row) => (
          <ImportRow
            key={row.key}
            row={row}
            review={review}
            problems={report.problems.filter(
              (problem) => problem.row === row.row && problem.sheet === row.sheet,
            )}
          />
        ))}
      </Stack>
      <Pager
        total={view.rows.length}
        page={page}
        onChange={(next) => setChosen({ ...chosen, page: next })}
      />
    </Stack>
  );
}

function viewsOf({ rows, problems }: Report): { label: string; rows: Report['rows'] }[] {
  const troubled = new Set(problems.map(placeOf));
  return [
    { label: 'All', rows },
    ...ROW_OUTCOMES.map((outcome) => ({
      label: OUTCOMES[outcome].label,
      rows: rows.filter((row) => row.outcome === outcome),
    })),
    { label: 'With a problem', rows: rows.filter((row) => troubled.has(placeOf(row))) },
  ].filter((view) => view.rows.length > 0);
}
