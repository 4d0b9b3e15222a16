import { expect, test } from 'vitest';
import { keyOfEdit, withEdits } from './edits.ts';

const at = (venue) => {
  const pane = { subject: 'Invitation', body: `${venue} {invitation_link}` };
  return { en: { single: pane, family: pane } };
};
const edited = { subject: 'Do come', body: 'Lakeside, at last {invitation_link}' };
const edits = { [keyOfEdit(at('Lakeside'), { locale: 'en', type: 'family' })]: edited };

test('an edit changes its own pane, and no other with the same text', () => {
  const standard = at('Lakeside');
  expect(withEdits(standard, edits)).toEqual({ en: { ...at('Lakeside').en, family: edited } });
  expect(standard).toEqual(at('Lakeside'));
});

test('an edit is set aside once the standard text has changed', () => {
  expect(withEdits(at('Garden'), edits)).toEqual(at('Garden'));
});
