import {
  chosenFor,
  DICTIONARY,
  labelIn,
  personField,
  type Question,
  questionField,
  type Rsvp,
} from '@dawat/domain';
import { type Content, type Html, html } from '../../html.ts';
import type { HouseholdView, MemberView } from '../views.ts';
import { blank, countField, type Form, formField, listed, option, textField } from './fields.ts';

/** One answer to each. A party of one answers a question for each person in this way too. */
export function partyQuestions(form: Form, questions: Question[], rsvp: Rsvp): Content {
  return questions.map((question) => {
    const label = labelOf(form, question);
    const saved = rsvp.answers[question.id];
    if (question.kind === 'text') return textField(form, questionField(question.id), label, saved);
    const { members, unnamed } = chosenFor(question, rsvp);
    const [own] = question.is_per_person
      ? [...Object.values(members), ...Object.keys(unnamed)]
      : [];
    return choiceField(form, question, label, saved ?? own);
  });
}

/** The questions for each person, for those without a name: one choice, or a number for each. */
export function unnamedQuestions(
  form: Form,
  questions: Question[],
  rsvp: Rsvp,
  seats: number,
): Content {
  const { countEach } = DICTIONARY[form.locale].pages.rsvp;
  return forEachPerson(questions).map((question) => {
    const label = labelOf(form, question);
    const { unnamed } = chosenFor(question, rsvp);
    if (seats === 1) return choiceField(form, question, label, Object.keys(unnamed)[0]);
    const { error, invalid } = formField(form, questionField(question.id));
    const counts = question.choices.map((choice) => {
      const name = personField(question.id, choice.id);
      return countField(form, name, labelIn(choice, form.locale), unnamed[choice.id], seats);
    });
    return html`<fieldset class="ask"${invalid}>
      <legend>${label}<br><small>${countEach}</small></legend>${error}${counts}</fieldset>`;
  });
}

export function forWholeParty(questions: Question[]): Question[] {
  return questions.filter(({ is_per_person }) => !is_per_person);
}

export function forEachPerson(questions: Question[]): Question[] {
  return questions.filter(({ is_per_person }) => is_per_person);
}

export function memberQuestions(
  form: Form,
  questions: Question[],
  rsvp: Rsvp,
  member: MemberView,
): Content {
  const words = DICTIONARY[form.locale].pages.rsvp;
  return forEachPerson(questions).map((question) => {
    const name = personField(question.id, member.id);
    const chosen = formField(form, name).typed ?? chosenFor(question, rsvp).members[member.id];
    const label = labelIn(question, form.locale);
    const invalid = !chosen && formField(form, questionField(question.id)).invalid;
    return html`<div><label><small>${label}</small>
        <select name="${name}" aria-label="${member.name}: ${label}"${invalid}>${[
          listed('', undefined, question.is_required ? words.choose : words.noPreference),
          question.choices.map((choice) => listed(choice.id, chosen, labelIn(choice, form.locale))),
        ]}</select></label></div>`;
  });
}

/** Folded away, so that the buttons stay close, unless the form came back with something new in it. */
export function messageField(form: Form, { message }: HouseholdView): Html {
  const words = DICTIONARY[form.locale].pages.rsvp;
  const { typed } = formField(form, 'message');
  const isEdited = typed !== undefined && typed !== (message ?? '');
  return html`<details${isEdited && html` open`}><summary>${message ? words.changeMessage : words.addMessage}</summary>
    ${textField(form, 'message', words.yourMessage, message)}<input type="hidden" name="message_seen" value="${message}"></details>`;
}

function labelOf({ locale }: Form, question: Question): Content {
  const { optional } = DICTIONARY[locale].pages.rsvp;
  return [labelIn(question, locale), !question.is_required && html` <small>${optional}</small>`];
}

function choiceField(
  form: Form,
  question: Question,
  label: Content,
  saved: string | undefined,
): Html {
  const name = questionField(question.id);
  const { typed, error, invalid } = formField(form, name);
  const chosen = typed ?? saved;
  const choices = question.choices.map((choice) =>
    option('radio', name, choice.id, choice.id === chosen, labelIn(choice, form.locale)),
  );
  // A radio button cannot be unticked, so taking a choice back needs one of its own.
  const { noPreference } = DICTIONARY[form.locale].pages.rsvp;
  const none = chosen && !question.is_required && option('radio', name, '', false, noPreference);
  return html`<fieldset class="ask options"${invalid}>
    <legend>${label}</legend>${error}${blank(name)}${choices}${none}</fieldset>`;
}
