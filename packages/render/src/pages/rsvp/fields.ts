import { formatCount, type Locale } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import type { Attempt } from '../views.ts';

/** Up to this, a number is chosen; beyond, it is typed. */
export const MOST_CHOICES = 10;

export interface Form {
  locale: Locale;
  attempt?: Attempt;
}

/** What a refused form says of one of its fields. All empty on any other page. */
interface FormField {
  typed?: string;
  error?: Content;
  /** The attributes that tie the control to its error. */
  invalid?: Content;
}

export function formField({ attempt }: Form, name: string): FormField {
  const fault = attempt?.errors.find(({ field }) => field === name);
  return {
    typed: attempt?.typed[name],
    error: fault && html`<p class="error" id="${name}-error">${fault.message}</p>`,
    invalid: fault && html` aria-describedby="${name}-error" aria-invalid="true"`,
  };
}

/** For fields whose errors are shown further up. */
export function withoutErrors({ locale, attempt }: Form, names: string[]): Form {
  if (!attempt) return { locale };
  const errors = attempt.errors.filter(({ field }) => !names.includes(field));
  return { locale, attempt: { typed: attempt.typed, errors } };
}

/** Posted ahead of radio buttons and ticks, so that leaving them empty can be told from absence. */
export function blank(name: string): Html {
  return html`<input type="hidden" name="${name}">`;
}

export function option(
  type: 'radio' | 'checkbox',
  name: string,
  value: string | number,
  isChecked: boolean,
  label: Content,
): Html {
  return html`<label><input type="${type}" name="${name}" value="${value}"${isChecked && html` checked`}>${label}</label>`;
}

export function textField(
  form: Form,
  name: string,
  label: Content,
  saved: string | null | undefined,
  lines: 1 | 2 = 2,
): Html {
  const { typed, error, invalid } = formField(form, name);
  const value = typed ?? saved;
  const control =
    lines === 1
      ? html`<input id="${name}" name="${name}" value="${value}" autocomplete="off"${invalid}>`
      : html`<textarea id="${name}" name="${name}" rows="2"${invalid}>${value}</textarea>`;
  return html`<div class="ask"><label for="${name}">${label}</label>${error}${control}</div>`;
}

/** A number of people, which may be none. */
export function countField(
  form: Form,
  name: string,
  label: Content,
  saved: number | undefined,
  most: number,
): Html {
  const { typed, error, invalid } = formField(form, name);
  const value = typed ?? (saved ? String(saved) : '');
  const offered = ['', ...Array.from({ length: most }, (_, at) => String(at + 1))];
  const control =
    most <= MOST_CHOICES && offered.includes(value)
      ? html`<select name="${name}"${invalid}>${offered.map((count) =>
          listed(count, value, formatCount(Number(count), form.locale)),
        )}</select>`
      : html`<input name="${name}" value="${value}" inputmode="numeric" autocomplete="off"${invalid}>`;
  return html`<label class="count">${label}${control}</label>${error}`;
}

export function listed(value: string, chosen: string | undefined, label: string): Html {
  return html`<option value="${value}"${value === chosen && html` selected`}>${label}</option>`;
}

export function alert(message: Content): Html {
  return html`<p class="error" role="alert">${message}</p>`;
}

export const fieldStyles = css`
  fieldset { min-width: 0; padding: 0; border: 0; }
  legend { width: 100%; margin-bottom: 8px; padding: 0; }
  .ask { max-width: 320px; margin: 16px auto; text-align: left; }
  summary + .ask { margin-top: 0; }
  .ask small, .given dt { color: var(--label); font-size: .85em; }
  .ask textarea, .ask select, .ask > input, .count input {
    display: block;
    width: 100%;
    min-height: 44px;
    margin-top: 6px;
    padding: 8px 10px;
    border: 1px solid var(--label);
    border-radius: 2px;
    background: #fff;
    color: #222;
    font: inherit;
    resize: vertical;
  }
  .options > label, .count { display: flex; align-items: center; min-height: 46px; overflow-wrap: anywhere; }
  .options > label { margin-top: 6px; padding: 4px 12px; border: 1px solid var(--label); border-radius: 2px; cursor: pointer; }
  .options > label input { flex: none; width: 20px; height: 20px; margin-right: 12px; accent-color: var(--accent); }
  .count { justify-content: space-between; margin-top: 6px; }
  .ask .count > :last-child { flex: none; width: 72px; margin: 0 0 0 12px; }
  .chips label { position: relative; display: inline-block; margin: 2px; }
  /* Older browsers keep their own radio buttons: Opera Mini does not redraw a page after a tap. */
  @supports (--a: 0) {
    .chips label input { position: absolute; left: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
  }
  .chips span { display: block; min-width: 44px; border: 1px solid var(--label); border-radius: 22px; line-height: 42px; }
  .chips :checked + span { border-color: var(--accent); background: var(--accent); color: var(--paper); }
  .chips :focus-visible + span { outline: 2px solid var(--accent); outline-offset: 2px; }
  @media (forced-colors: active) { .chips :checked + span { outline: 3px solid; } }
  .error { margin: 8px 0; padding: 8px 12px; background: #fbe3df; color: #8f1309; scroll-margin-top: 30vh; }
  .ask select[aria-invalid] { border: 2px solid #8f1309; }
  .paper .error a { color: inherit; }
`;
