// What is asked of those who come: who, how many, and the hosts' questions.
import {
  DICTIONARY,
  eventField,
  formatCount,
  hasBanglaLetters,
  memberField,
  questionField,
  unnamedOf,
} from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import type { GuestView } from '../views.ts';
import {
  blank,
  countField,
  type Form,
  formField,
  MOST_CHOICES,
  option,
  textField,
  withoutErrors,
} from './fields.ts';
import {
  forEachPerson,
  forWholeParty,
  memberQuestions,
  partyQuestions,
  unnamedQuestions,
} from './questions.ts';

export function partyFields(form: Form, guest: GuestView): Content {
  const { eventId, seats, members, rsvp, questions } = guest;
  if (seats === 1 && members.length <= 1) {
    const { error } = formField(form, eventField('party_size', eventId));
    return [error, partyQuestions(form, questions, rsvp)];
  }
  const asOne = partyQuestions(form, forWholeParty(questions), rsvp);
  if (members.length > 0) return [namedParty(form, guest), asOne];
  return [countedParty(form, guest), unnamedQuestions(form, questions, rsvp, seats), asOne];
}

export function seenField({ eventId, stamp }: GuestView): Html {
  return html`<input type="hidden" name="${eventField('seen', eventId)}" value="${stamp}">`;
}

function namedParty(form: Form, guest: GuestView): Html {
  const words = DICTIONARY[form.locale].pages.rsvp;
  const { eventId, seats, members, rsvp, questions } = guest;
  const { error, invalid } = formField(form, eventField('party_size', eventId));
  const wasPosted = formField(form, eventField('adults', eventId)).typed !== undefined;
  const ticks = members.map((member) => {
    const name = memberField(eventId, member.id);
    const isTicked = wasPosted
      ? Boolean(formField(form, name).typed)
      : rsvp.member_ids.includes(member.id);
    const label = html`<span lang="${hasBanglaLetters(member.name) ? 'bn' : 'en'}">${member.name}</span>`;
    return html`<div class="options">${option('checkbox', name, 1, isTicked, label)}${memberQuestions(form, questions, rsvp, member)}</div>`;
  });
  const asked = forEachPerson(questions).map(({ id }) => questionField(id));
  const kept = seats > 1 ? words.seats(formatCount(seats, form.locale)) : words.oneSeat;
  return html`<fieldset class="ask"${invalid}>
    <legend>${words.whoIsComing}${seats !== members.length && html`<br><small>${kept}</small>`}</legend>
    ${error}${asked.map((name) => formField(form, name).error)}${ticks}${others(withoutErrors(form, asked), guest)}</fieldset>`;
}

/** The seats beyond the members, folded away until somebody is in one. */
function others(form: Form, guest: GuestView): Html {
  const words = DICTIONARY[form.locale].pages.rsvp;
  const { eventId, seats, members, rsvp, questions } = guest;
  const { adults, children } = unnamedOf(rsvp);
  // A relative may have recorded a number and no names, and the guest may keep it.
  const spare = Math.max(seats - members.length, adults + children);
  if (spare === 0) return blank(eventField('adults', eventId));
  const isTyped = (['adults', 'children', 'companion'] as const).some(
    (name) => formField(form, eventField(name, eventId)).typed,
  );
  return html`<details${(isTyped || adults + children > 0) && html` open`}>
    <summary>${words.someoneElse}</summary>${[
      countField(form, eventField('adults', eventId), words.otherAdults, adults, spare),
      countField(form, eventField('children', eventId), words.otherChildren, children, spare),
      companionField(form, guest),
      unnamedQuestions(form, questions, rsvp, spare),
    ]}</details>`;
}

function countedParty(form: Form, guest: GuestView): Html {
  const words = DICTIONARY[form.locale].pages.rsvp;
  const { eventId, seats, rsvp } = guest;
  const isChosen = seats <= MOST_CHOICES;
  const children = eventField('children', eventId);
  const isFoldable = isChosen && !form.attempt && !rsvp.companion && !rsvp.unnamed_children;
  return html`${(isChosen ? chosenSize : typedSize)(form, guest)}
    <div class="ask${isFoldable && ' company'}">
      ${countField(form, children, words.children, unnamedOf(rsvp).children, seats)}${companionField(form, guest)}</div>`;
}

function chosenSize(form: Form, { eventId, seats, rsvp }: GuestView): Html {
  const name = eventField('party_size', eventId);
  const { typed, error, invalid } = formField(form, name);
  const chosen = (!error && Number(typed)) || rsvp.party_size;
  const choices = Array.from({ length: seats }, (_, index) => index + 1).map((size) =>
    option(
      'radio',
      name,
      size,
      size === chosen,
      html`<span>${formatCount(size, form.locale)}</span>`,
    ),
  );
  return html`<fieldset class="chips seats"${invalid}>
    <legend>${DICTIONARY[form.locale].pages.rsvp.howMany}</legend>
    ${blank(name)}${choices}${error}</fieldset>`;
}

function typedSize(form: Form, { eventId, seats, rsvp }: GuestView): Html {
  const words = DICTIONARY[form.locale].pages.rsvp;
  const label = html`<span>${words.howMany}<br><small>${words.seats(formatCount(seats, form.locale))}</small></span>`;
  const name = eventField('party_size', eventId);
  return html`<div class="ask">${countField(form, name, label, rsvp.party_size ?? 0, seats)}</div>`;
}

function companionField(form: Form, { eventId, rsvp }: GuestView): Html {
  const words = DICTIONARY[form.locale].pages.rsvp;
  const label = html`${words.companion} <small>${words.optional}</small>`;
  return textField(form, eventField('companion', eventId), label, rsvp.companion, 1);
}

// A browser without `:has` drops those rules, and shows every field.
export const partyStyles = css`
  .seats { margin-bottom: 14px; }
  .options > div { margin: 4px 0 12px 12px; padding-left: 12px; border-left: 1px solid var(--label); }
  .options:has([type=checkbox]:not(:checked)) > div { display: none; }
  .seats:not(:has(:checked:not([value="1"]))) + .company { display: none; }
`;
