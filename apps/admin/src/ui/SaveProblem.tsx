import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from './ErrorAlert.tsx';
import type { Saving } from './use-save.ts';

/** Why a form is not saved: an error, or a clash for its user to settle. */
export function SaveProblem({ saving: { error, clash } }: { saving: Saving }): ReactNode {
  if (!clash)
    return (
      error && (
        <div ref={bringIntoView}>
          <ErrorAlert error={error} />
        </div>
      )
    );
  return (
    <Alert ref={bringIntoView} color="orange" title="Not saved yet">
      <Stack gap="xs">
        <Text size="sm">Someone changed this while you were editing. Which should stay?</Text>
        <Stack gap="xs" mah="35vh" tabIndex={0} style={{ overflowY: 'auto' }}>
          {clash.fields.map(({ path, label, mine, theirs }) => (
            <Text key={path} size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
              <b>{label}</b>
              {`\nTheirs: ${theirs || '(empty)'}\nYours: ${mine || '(empty)'}`}
            </Text>
          ))}
        </Stack>
        <Group gap="xs">
          <Button size="xs" variant="default" onClick={clash.keepTheirs}>
            Keep theirs
          </Button>
          <Button size="xs" variant="default" onClick={clash.saveMine}>
            Save mine
          </Button>
        </Group>
      </Stack>
    </Alert>
  );
}

function bringIntoView(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: 'nearest' });
}
