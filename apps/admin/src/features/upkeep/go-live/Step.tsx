import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../../ui/Section.tsx';

export const TONES = { ok: 'green', warning: 'yellow', failure: 'red', open: 'gray' };

export type StepState = [label: string, tone: keyof typeof TONES];

interface Props {
  title: string;
  state: StepState;
  children: ReactNode;
}

export function Step({ title, state: [label, tone], children }: Props): ReactNode {
  return (
    <Section title={title} badge={<Badge color={TONES[tone]}>{label}</Badge>}>
      {children}
    </Section>
  );
}
