import { fillMessage, type WaveKind, waveMessage } from '@dawat/domain';
import type { Facts } from './load-facts.ts';
import type { Template } from './template.ts';

export const wave: Template = ({ wedding, household, events }, { locale, link }) => {
  const [first, ...others] = events;
  const pane = { locale, type: household.invitation_type };
  const message = waveMessage({ wedding, events: [ofWave(first), ...others.map(ofWave)] }, pane);
  return fillMessage(message, { name: household.name, link });
};

function ofWave(event: Facts['events'][number]): Facts['events'][number] & { kind: WaveKind } {
  return { ...event, kind: event.kind === 'nudge' ? 'nudge' : 'reminder' };
}
