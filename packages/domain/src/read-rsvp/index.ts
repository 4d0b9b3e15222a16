import { LIMITS } from '../limits.ts';
import { chosenFor, notComing, type Rsvp, unnamedOf } from '../party.ts';
import type { FieldError } from '../refusal.ts';
import type { TypedRsvp } from '../rsvp-fields.ts';
import type { Locale } from '../vocabulary.ts';
import { type Asked, Form, isFilled } from './form.ts';
import { namesAnyone, readParty } from './party.ts';
import { readQuestions } from './questions.ts';

export type { Asked };

/** One event's answer from its plain fields, or all that is wrong with it in the guest's language. */
export function readRsvp(typed: TypedRsvp, asked: Asked, locale: Locale): Rsvp | FieldError[] {
  if (typed.answer === 'decline') return notComing(asked.rsvp, 'declined');
  if (typed.answer === 'unsure') return notComing(asked.rsvp, 'unsure');
  const form = new Form(typed, locale);
  if (typed.answer !== 'accept') return [{ field: 'answer', message: form.words.chooseAnswer }];
  const party = readParty(form, asked);
  const said = readQuestions(form, asked, party);
  if (!party || form.errors.length > 0) return form.errors;
  return { status: 'accepted', is_unsure: false, ...party, ...said };
}

/** Someone who ticks names or changes a meal, and forgets to accept, has not left the event blank. */
export function isLeftBlank(typed: TypedRsvp, asked: Asked): boolean {
  if (isFilled(typed.answer)) return false;
  const form = new Form(typed, 'en');
  const { rsvp: was } = asked;
  if (was.status !== 'accepted') return !namesAnyone(form);

  const size = namesAnyone(form) || isFilled(typed.party_size) ? {} : partyAsForm(was);
  const rsvp = readRsvp({ ...typed, ...size, answer: 'accept' }, unbound(asked), 'en');
  return !Array.isArray(rsvp) && gist(rsvp, asked) === gist(was, asked);
}

function partyAsForm({ party_size, member_ids, unnamed_children }: Rsvp): TypedRsvp {
  const ticks = Object.fromEntries(member_ids.map((id) => [`member.${id}`, 'on']));
  return { ...ticks, party_size: String(party_size), children: String(unnamed_children ?? '') };
}

/** The same however the form asked for it. */
function gist(rsvp: Rsvp, { questions }: Asked): string {
  const answers = questions.map((question) => {
    const { members, unnamed } = chosenFor(question, rsvp);
    return Object.entries({ ...members, ...unnamed }).sort();
  });
  return JSON.stringify([rsvp.member_ids, unnamedOf(rsvp), rsvp.companion, answers]);
}

/** With no limit of seats and nothing required, as the hosts answer for a guest. */
export function unbound(asked: Asked): Asked {
  const questions = asked.questions.map((question) => ({ ...question, is_required: false }));
  return { ...asked, questions, max_party_size: LIMITS.seats };
}

/**
 * The message to the hosts. Left out, it stays as it was; blank, it is erased. `message_seen` is what
 * the page showed, so that a page drawn earlier erases nothing that another member has written since.
 */
export function readMessage(
  typed: TypedRsvp,
  was: string | null,
  locale: Locale,
): string | null | FieldError[] {
  if (typed.message === undefined) return was;
  const form = new Form(typed, locale);
  const message = form.text('message', LIMITS.rsvpMessage);
  const seen =
    typed.message_seen === undefined ? was : form.text('message_seen', Number.POSITIVE_INFINITY);
  // Before the errors: several messages, shown as one, may be over the limit.
  if (message === seen || message === was) return was;
  if (form.errors.length > 0) return form.errors;
  if (seen === was || !was || message?.includes(was)) return message;
  if (!message || was.includes(message)) return was;
  // One limit's worth of the earlier text is kept, so that it cannot grow without end.
  return `${[...was].slice(-LIMITS.rsvpMessage).join('')}\n\n${message}`;
}
