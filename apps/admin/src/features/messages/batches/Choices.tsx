import { TEMPLATES, type Template } from '@dawat/domain';
import { Checkbox, Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Event, titleOf } from '../../../api/events.ts';
import { formatCount } from '../../../ui/format.ts';
import { KIND_LABELS } from '../../../ui/labels.ts';
import type { Composition } from './queries.ts';

interface TemplateProps {
  kind: Template;
  disabled?: boolean;
  onChange: (kind: Template) => void;
}

export function TemplateSelect({ kind, disabled, onChange }: TemplateProps): ReactNode {
  return (
    <NativeSelect
      label="Template"
      value={kind}
      disabled={disabled}
      data={TEMPLATES.map((value) => ({ value, label: KIND_LABELS[value] }))}
      onChange={({ target }) => onChange(target.value as Template)}
    />
  );
}

interface TicksProps {
  events: Event[];
  value: string[];
  /** How many of the messages list each event. */
  counts?: Composition['events'];
  onChange: (eventIds: string[]) => void;
}

export function EventTicks({ events, counts, ...group }: TicksProps): ReactNode {
  return (
    <Checkbox.Group
      {...group}
      label="Events"
      description="Each household's one message lists the ticked events that it is invited to."
      flex="1 1 18rem"
    >
      <Group gap="xs" my="xs" style={{ columnGap: 'var(--mantine-spacing-lg)' }}>
        {events.map((event) => {
          const count = counts?.find(({ event_id }) => event_id === event.id)?.recipients;
          const notes = [
            event.called_off_at && 'called off',
            count !== undefined && formatCount(count),
          ].filter(Boolean);
          const label = titleOf(event) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
          return <Checkbox key={event.id} value={event.id} label={label} />;
        })}
      </Group>
    </Checkbox.Group>
  );
}
