import { DICTIONARY } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, html } from '../../html.ts';
import type { EventView } from '../views.ts';

/** What a guest must read before the card. */
export function notice({ locale, isCalledOff }: EventView): Content {
  const { calledOff } = DICTIONARY[locale].pages.invitation;
  return isCalledOff && html`<p class="notice lead">${calledOff}</p>`;
}

export const noticeStyles = css`
  .notice { margin-bottom: 16px; padding: 18px; background: var(--paper); }
`;
