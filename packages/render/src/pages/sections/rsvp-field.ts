import { type Content, html } from '../../html.ts';
import type { GuestView } from '../views.ts';

/** What a refused form says of one of its fields. All empty on any other page. */
interface FormField {
  typed?: string;
  error?: Content;
  /** The attributes that tie the control to its error. */
  invalid?: Content;
}

export function formField({ refusal }: Pick<GuestView, 'refusal'>, name: string): FormField {
  if (refusal?.reason !== 'invalid') return {};
  const fault = refusal.errors.find(({ field }) => field === name);
  return {
    typed: refusal.typed[name],
    error: fault && html`<p class="error" id="${name}-error">${fault.message}</p>`,
    invalid: fault && html` aria-describedby="${name}-error" aria-invalid="true"`,
  };
}
