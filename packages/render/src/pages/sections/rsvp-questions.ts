import {
  answerIn,
  DICTIONARY,
  type Locale,
  labelIn,
  type Question,
  questionField,
} from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import type { GuestView } from '../views.ts';
import { formField } from './rsvp-field.ts';

type Asked = Pick<GuestView, 'questions' | 'answers' | 'refusal'>;

export function questionFields(locale: Locale, guest: Asked): Content {
  const { optional } = DICTIONARY[locale].pages.rsvp;
  return guest.questions.map((question) => {
    const hint = !question.is_required && html` <small>${optional}</small>`;
    const label = [labelIn(question, locale), hint];
    return question.kind === 'choice'
      ? choiceField(locale, guest, question, label)
      : textField(guest, questionField(question.id), label, guest.answers[question.id]);
  });
}

/** Folded away until it holds something, so that the buttons stay close. */
export function messageField(locale: Locale, guest: GuestView): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const field = textField(guest, 'message', words.yourMessage, guest.message);
  if (formField(guest, 'message').typed || guest.message) return field;
  return html`<details><summary>${words.addMessage}</summary>${field}</details>`;
}

/** What the guest has told the hosts, besides whether they come. */
export function givenDetails(locale: Locale, guest: GuestView): Content {
  const row = (term: string, text: string): Html => html`<dt>${term}</dt><dd>${text}</dd>`;
  const rows = guest.questions.flatMap((question) => {
    const answer = guest.status === 'accepted' && guest.answers[question.id];
    return answer ? row(labelIn(question, locale), answerIn(question, answer, locale)) : [];
  });
  if (guest.message) rows.push(row(DICTIONARY[locale].pages.rsvp.yourMessage, guest.message));
  return rows.length > 0 && html`<dl class="given prose">${rows}</dl>`;
}

function choiceField(locale: Locale, guest: Asked, question: Question, label: Content): Html {
  const name = questionField(question.id);
  const { typed, error, invalid } = formField(guest, name);
  const chosen = typed ?? guest.answers[question.id];
  const radio = (value: string, text: string): Html => html`<label>
    <input type="radio" name="${name}" value="${value}"${value !== '' && value === chosen && html` checked`}>${text}</label>`;
  // A radio button cannot be unticked, so taking a choice back needs one of its own.
  const none =
    chosen && !question.is_required && radio('', DICTIONARY[locale].pages.rsvp.noPreference);
  return html`<fieldset class="ask"${invalid}>
    <legend>${label}</legend>${error}<input type="hidden" name="${name}">${[
      question.choices.map((choice) => radio(choice.id, labelIn(choice, locale))),
      none,
    ]}</fieldset>`;
}

// Always a textarea: in a one-line input, Enter would press Accept.
function textField(guest: Asked, name: string, label: Content, saved?: string | null): Html {
  const { typed, error, invalid } = formField(guest, name);
  return html`<div class="ask">
    <label for="${name}">${label}</label>${error}
    <textarea id="${name}" name="${name}" rows="2"${invalid}>${typed ?? saved}</textarea>
  </div>`;
}

export const rsvpQuestionStyles = css`
  .ask { max-width: 320px; margin: 18px auto; text-align: left; }
  form details .ask { margin-top: 0; }
  .ask small, .given dt { color: var(--label); font-size: .85em; }
  fieldset.ask label { display: flex; align-items: center; min-height: 46px; margin-top: 6px; padding: 4px 12px; border: 1px solid var(--label); border-radius: 2px; overflow-wrap: anywhere; cursor: pointer; }
  fieldset.ask input { flex: none; width: 20px; height: 20px; margin-right: 12px; accent-color: var(--accent); }
  .ask textarea, .ask > label ~ input { display: block; width: 100%; margin-top: 6px; padding: 8px 12px; border: 1px solid var(--label); border-radius: 2px; background: #fff; color: #222; font: inherit; resize: vertical; }
  .given { margin: 16px 0 8px; }
  .given dd + dt { margin-top: 8px; }
`;
