import { defaultMessage, fillMessage, type WaveKind } from '@dawat/domain';
import type { Template } from './template.ts';

export function waveTemplate(kind: WaveKind): Template {
  return (facts, { locale, link }) => {
    const { name, invitation_type: type } = facts.guest;
    return fillMessage(defaultMessage(facts, { locale, type }, kind), { name, link });
  };
}
