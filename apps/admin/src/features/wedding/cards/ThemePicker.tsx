import { THEME_NAMES, type ThemeName, themeOf } from '@dawat/domain';
import { Radio, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Event } from '../../../api/events.ts';
import { PhoneFrame } from './PhoneFrame.tsx';
import { previewUrl } from './preview-url.ts';
import classes from './ThemePicker.module.css';

export const THEME_LABELS: Record<ThemeName, string> = {
  crimson: 'Crimson',
  marigold: 'Marigold',
  henna: 'Henna',
  midnight: 'Midnight',
  jamdani: 'Jamdani',
};

interface Props {
  event: Event;
  value: ThemeName;
  onChange: (theme: ThemeName) => void;
}

export function ThemePicker({ event, value, onChange }: Props): ReactNode {
  return (
    <Radio.Group label="Theme" description="Pick one to preview it. Mail takes its colours too.">
      <SimpleGrid cols={3} spacing="sm" mt="sm">
        {THEME_NAMES.map((theme) => (
          <label key={theme} className={classes.choice}>
            <input
              type="radio"
              name="theme"
              checked={theme === value}
              onChange={() => onChange(theme)}
            />
            <div className={classes.thumbnail} inert>
              <PhoneFrame
                title={`${THEME_LABELS[theme]} card`}
                url={previewUrl(event.id, 'theme-card', { theme })}
                event={event}
                height={640}
              />
            </div>
            <Text component="span" size="sm" fw={600}>
              {THEME_LABELS[theme]}
            </Text>{' '}
            {theme === themeOf(event) && (
              <Text component="span" size="xs" c="dimmed">
                in use
              </Text>
            )}
          </label>
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}
