import { LIMITS } from '../limits.ts';
import {
  type Chosen,
  chosenFor,
  countChosen,
  countUnnamed,
  fitChosen,
  type Party,
  type Rsvp,
} from '../party.ts';
import type { Question } from '../question.ts';
import { fieldsUnder, questionField } from '../rsvp-fields.ts';
import { type Asked, type Form, isFilled, wholeNumber } from './form.ts';

type Said = Pick<Rsvp, 'answers' | 'person_answers'>;

/** A question that is left out of the form stays as it was; a blank one is erased. */
export function readQuestions(form: Form, { questions, rsvp }: Asked, party: Party | null): Said {
  const said: Said = { answers: {}, person_answers: {} };
  for (const question of questions) {
    const answer = readQuestion(form, question, rsvp, party);
    if (typeof answer === 'string') said.answers[question.id] = answer;
    else if (answer && countChosen(answer) > 0) said.person_answers[question.id] = answer;
  }
  return said;
}

function readQuestion(
  form: Form,
  question: Question,
  was: Rsvp,
  party: Party | null,
): string | Chosen | null {
  const field = questionField(question.id);
  if (Object.keys(fieldsUnder(field, form.typed)).length > 0)
    return party && readForEach(form, question, was, party);

  const typed = form.typed[field];
  if (isFilled(typed)) {
    return question.kind === 'text'
      ? form.text(field, LIMITS.answer)
      : readChoice(form, question, typed);
  }
  const chosen = was.person_answers[question.id];
  const kept = chosen && party ? fitChosen(chosen, party) : null;
  if (typed === undefined) return was.answers[question.id] ?? kept;
  if (question.is_required) return form.refuse(field, form.words.answerQuestion);
  // A question that is no longer for each person cannot show what each chose, so its blank erases none.
  return question.is_per_person ? null : kept;
}

function readChoice(form: Form, { id, choices }: Question, typed: string): string | null {
  if (choices.some((choice) => choice.id === typed)) return typed;
  return form.refuse(questionField(id), form.words.chooseAgain);
}

function readForEach(form: Form, question: Question, was: Rsvp, party: Party): Chosen {
  const field = questionField(question.id);
  const typed = fieldsUnder(field, form.typed);
  const before = fitChosen(chosenFor(question, was), party);
  const members = party.member_ids.flatMap((id) => {
    const given = typed[id] ?? before.members[id];
    const choice = isFilled(given) && readChoice(form, question, given);
    return choice ? [[id, choice]] : [];
  });
  const chosen = {
    members: Object.fromEntries(members),
    unnamed: readUnnamed(form, question, countUnnamed(party)) ?? before.unnamed,
  };
  if (question.is_required && countChosen(chosen) < (party.party_size ?? 0))
    form.refuse(field, form.words.answerForEach);
  return chosen;
}

/** A number for each choice, or one choice for them all. Null if the form has neither. */
function readUnnamed(form: Form, question: Question, people: number): Chosen['unnamed'] | null {
  if (people === 0) return {};
  const { words, count } = form;
  const field = questionField(question.id);
  const typed = fieldsUnder(field, form.typed);
  const forAll = form.typed[field];
  if (isFilled(forAll)) return readChoice(form, question, forAll) ? { [forAll]: people } : {};

  const unnamed: Chosen['unnamed'] = {};
  for (const [id, text] of Object.entries(typed)) {
    const number = wholeNumber(text);
    if (number > 0 && readChoice(form, question, id)) unnamed[id] = number;
  }
  const numbers = question.choices.flatMap(({ id }) => typed[id] ?? []);
  if (numbers.map(wholeNumber).some(Number.isNaN)) form.refuse(field, words.giveNumber);
  const sum = countChosen({ members: {}, unnamed });
  if (sum > people) form.refuse(field, words.overUnnamed(count(sum), count(people)));
  return numbers.length > 0 || forAll !== undefined ? unnamed : null;
}
