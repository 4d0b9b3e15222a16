import { DICTIONARY, eventField } from '@dawat/domain';
import { type Content, type Html, html } from '../../html.ts';
import { alert, blank, formField } from './fields.ts';
import {
  answerInWords,
  cancelLink,
  deadlineOf,
  givenDetails,
  givenMessage,
  type Reply,
} from './notes.ts';
import { partyFields, seenField } from './party.ts';
import { messageField } from './questions.ts';

/** With one event, the answer is the button that sends the form. */
export function oneEvent(reply: Reply): Html {
  return html`<section id="rsvp">${reply.guest.canAnswer ? open(reply) : closed(reply)}${cancelLink(reply)}</section>`;
}

function open(reply: Reply): Html {
  const { locale, household, guest } = reply;
  const words = DICTIONARY[locale].pages.rsvp;
  const form = [answerForm(reply), deadlineOf(reply)];
  if (guest.rsvp.status === 'pending') {
    const unsure = guest.rsvp.is_unsure;
    return html`<h2 class="question">${words.question}</h2>
      ${unsure && html`<p class="given" role="status">${words.tellWhenSure}</p>`}${givenMessage(locale, household)}${form}`;
  }
  const thanks = guest.rsvp.status === 'accepted' ? words.thanksForComing : words.thanksForTelling;
  return html`${givenAnswer(reply, thanks)}
    <details${household.refusal && html` open`}><summary>${words.change}</summary>${form}</details>`;
}

function closed(reply: Reply): Content {
  const { locale, household, notes } = reply;
  return [
    household.refusal && alert(DICTIONARY[locale].pages.rsvp.notSaved),
    givenAnswer(reply),
    notes.closed,
  ];
}

function givenAnswer(reply: Reply, thanks?: string): Content {
  const { locale, household } = reply;
  const answer = answerInWords(reply);
  return (
    answer &&
    html`<h2 class="label">${DICTIONARY[locale].pages.rsvp.yourAnswer}</h2>
    <p class="lead" role="status">${answer}</p>
    ${thanks && html`<p>${thanks}</p>`}${givenDetails(reply)}${givenMessage(locale, household)}`
  );
}

function answerForm({ locale, household, guest }: Reply): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const form = { locale, attempt: household.refusal };
  const name = eventField('answer', guest.eventId);
  // The fragment outlives the redirect, so the guest lands on their answer. Enter in a field
  // presses a form's first button, which is disabled so that it gives no answer.
  return html`<form method="post" action="${household.formAction}#rsvp">
    <input type="submit" disabled hidden>${[
      household.refusal && alert(words.notYetSaved),
      blank(name),
      seenField(guest),
      guest.questions.length > 0 && html`<p class="label">${words.ifComing}</p>`,
      partyFields(form, guest),
      messageField(form, household),
      formField(form, name).error,
    ]}
    <button class="primary" name="${name}" value="accept">${words.accept}</button>
    <button name="${name}" value="decline">${words.decline}</button>
    <button class="quiet" name="${name}" value="unsure">${words.unsure}</button>
  </form>`;
}
