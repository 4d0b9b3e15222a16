import { expect, test } from 'vitest';
import { renderMail } from './render-mail.ts';

const invitationUrl = 'https://dawat.test/i/abc';
const view = {
  locale: 'en',
  theme: 'crimson',
  subject: 'Nusrat </title> Tanvir',
  text: `Dear <b>Rafi</b> https://other.test,\n${invitationUrl}`,
  invitationUrl,
  unsubscribeUrl: 'https://dawat.test/u/xyz',
};

test('a mail keeps its text as text, and links only the invitation and the way out', () => {
  const { html } = renderMail(view);
  expect(html).toContain('Dear &#60;b&#62;Rafi&#60;/b&#62; https://other.test,<br><a ');
  expect(html.match(/<\/title>/g)).toHaveLength(1);
  expect(html.match(/(?<=href=")[^"]+/g)).toEqual([
    invitationUrl,
    invitationUrl,
    view.unsubscribeUrl,
  ]);
});

test("both parts end with the unsubscribe line in the guest's language", () => {
  const { html, text } = renderMail({ ...view, locale: 'bn' });
  expect(text).toBe(`${view.text}\n\nএই অনুষ্ঠানের ইমেইল বন্ধ করুন: ${view.unsubscribeUrl}`);
  expect(html).toContain('>এই অনুষ্ঠানের ইমেইল বন্ধ করুন</a>');
});

test('a mail without links is its text alone', () => {
  const { html, text } = renderMail({ ...view, invitationUrl: null, unsubscribeUrl: null });
  expect(text).toBe(view.text);
  expect(html).not.toContain('href');
});

test('a phone number is never broken over two lines, in either script', () => {
  const text = 'On 14 February 2030, call +880 1700 000100 or ০১৭০০-০০০১০১.';
  const { html } = renderMail({ ...view, text });
  expect(html.match(/(?<=nowrap">)[^<]+/g)).toEqual(['+880 1700 000100', '০১৭০০-০০০১০১']);
});
