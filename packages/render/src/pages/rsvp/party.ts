// What is asked of those who come: who, how many, and the hosts' questions.
import {
  DICTIONARY,
  eventField,
  formatCount,
  hasBanglaLetters,
  memberField,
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
} from './fields.ts';
import { memberQuestions, partyQuestions } from './questions.ts';

export function partyFields(form: Form, guest: GuestView): Content {
  const { seats, members, rsvp, questions } = guest;
  const { adults, children } = unnamedOf(rsvp);
  if (seats === 1 && members.length <= 1) {
    const { error } = formField(form, eventField('party_size', guest.eventId));
    const member = adults + children === 0 ? members[0] : undefined;
    const asked = partyQuestions(form, questions, rsvp, member ? 0 : 1, false);
    return [
      error,
      member && html`<div class="ask">${memberQuestions(form, questions, rsvp, member)}</div>`,
      asked,
    ];
  }
  // A relative may have recorded a number and no names, and the guest may keep it.
  const unnamedSeats = Math.max(seats - members.length, adults + children);
  return [
    members.length > 0 ? namedParty(form, guest, unnamedSeats) : countedParty(form, guest),
    partyQuestions(form, questions, rsvp, unnamedSeats, members.length > 0),
  ];
}

function namedParty(form: Form, guest: GuestView, unnamedSeats: number): Html {
  const words = DICTIONARY[form.locale].pages.rsvp;
  const { eventId, seats, members, rsvp, questions } = guest;
  const { error, invalid } = formField(form, eventField('party_size', eventId));
  const adultsField = eventField('adults', eventId);
  const wasPosted = formField(form, adultsField).typed !== undefined;
  const ticks = members.map((member) => {
    const name = memberField(eventId, member.id);
    const isTicked = wasPosted
      ? Boolean(formField(form, name).typed)
      : rsvp.member_ids.includes(member.id);
    const label = html`<span lang="${hasBanglaLetters(member.name) ? 'bn' : 'en'}">${member.name}</span>`;
    return html`<div class="options">${option('checkbox', name, 1, isTicked, label)}${memberQuestions(form, questions, rsvp, member)}</div>`;
  });
  const { adults, children } = unnamedOf(rsvp);
  const others =
    unnamedSeats > 0
      ? [
          countField(form, adultsField, words.otherAdults, adults, unnamedSeats),
          countField(
            form,
            eventField('children', eventId),
            words.otherChildren,
            children,
            unnamedSeats,
          ),
          companionField(form, guest),
        ]
      : blank(adultsField);
  return html`<fieldset class="ask"${invalid}>
    <legend>${words.whoIsComing}${seats !== members.length && html`<br><small>${seats > 1 ? words.seats(formatCount(seats, form.locale)) : words.oneSeat}</small>`}</legend>
    ${error}${ticks}${others}</fieldset>`;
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
