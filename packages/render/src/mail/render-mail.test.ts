import { expect, test } from 'vitest';
import { renderMail } from './render-mail.ts';

const invitationUrl = 'https://dawat.test/i/abc_';
const view = {
  locale: 'en',
  theme: 'crimson',
  subject: 'Nusrat </title> Tanvir',
  text: `Dear <b>Rafi</b>,\n${invitationUrl}`,
  guestName: '<b>Rafi</b>',
  couple: 'Nusrat "&" Tanvir',
  pictureUrl: null,
  invitationUrl,
  unsubscribe: null,
};
const htmlOf = (changes) => renderMail({ ...view, ...changes }).html;
const linksOf = (changes) => htmlOf(changes).match(/(?<=href=")[^"]+/g) ?? [];

test('a mail keeps its text as text, and its link is a button with the address beneath', () => {
  expect(htmlOf()).toContain('Dear &#60;b&#62;Rafi&#60;/b&#62;,');
  expect(htmlOf().match(/<\/title>/g)).toHaveLength(1);
  expect(linksOf()).toEqual([invitationUrl, invitationUrl]);
  expect(renderMail(view).text).toBe(view.text);
});

test('a link among words stays in its sentence, and the button follows', () => {
  expect(htmlOf({ text: `See ${invitationUrl}, please.\nLove` })).toMatch(
    /See <a .*abc_<\/a>, please\..*Open your invitation.*Love/,
  );
});

test.each([
  ['Map: https://maps.app.goo.gl/Xy1.', ['https://maps.app.goo.gl/Xy1']],
  ['(www.example.com) or example.org', ['http://www.example.com', 'http://example.org']],
  ['ছবি: https://example.com/a। আসবেন', ['https://example.com/a']],
  ['https://example.com/?a=1&b=2', ['https://example.com/?a=1&#38;b=2']],
  ['Mr.Md Karim, Road.No 5, rafi@example.com', []],
])('the addresses in %j are links', (text, expected) => {
  expect(linksOf({ text })).toEqual(expected);
});

test.each(['https://other.test', 'www.other.test', 'other.com', 'other.co', 'Rafi other.co/a'])(
  'a guest named %j gets no link from it',
  (guestName) => {
    const text = `Dear ${guestName}, see https://example.com\n${guestName}কে`;
    expect(linksOf({ text, guestName })).toEqual(['https://example.com']);
  },
);

test("the couple's names stand in for a picture that is hidden or missing", () => {
  const names = 'Nusrat &#34;&#38;&#34; Tanvir';
  expect(htmlOf({ pictureUrl: 'https://dawat.test/a.jpg' })).toContain(
    `<img src="https://dawat.test/a.jpg" alt="${names}" width="360"`,
  );
  expect(htmlOf()).toContain(`>${names}<`);
});

test('Outlook gets a fixed width, and a button whose cell has the ground and the padding', () => {
  expect(htmlOf()).toMatch(/<!--\[if mso\]><table[^>]* width="560"/);
  expect(htmlOf()).toMatch(/<td[^>]* bgcolor="#7d1226"[^>]*mso-padding-alt[^>]*><a /);
});

test("an event is set as a programme, and the family's own lines stay prose", () => {
  const entry = 'Holud\nWhen: Sunday, 10 February 2030, 7:00 pm (Zone)\nInvited By: Karim';
  const html = htmlOf({ text: `Buses\nWhen: at six\n\n${entry}` });
  expect(html.match(/(?<=<h2[^>]*>)[^<]+/g)).toEqual(['Holud']);
  expect(html).toContain('Buses<br>When: at six');
  expect(html).toMatch(/10 February 2030<br>7:00 pm<br>.*\(Zone\).*Invited By.*Karim/);
});

test.each([
  ['event', 'এই অনুষ্ঠানের ইমেইল বন্ধ করুন'],
  ['wedding', 'এই বিয়ের সব ইমেইল বন্ধ করুন'],
])("both parts end with the way to stop the %s's mail, in the guest's language", (from, words) => {
  const unsubscribe = { url: 'https://dawat.test/u/xyz', from };
  const { html, text } = renderMail({ ...view, locale: 'bn', unsubscribe });
  expect(text).toBe(`${view.text}\n\n${words}: ${unsubscribe.url}`);
  expect(html).toContain(`>${words}</a>`);
});

test('a phone number is never broken over two lines, in either script', () => {
  const html = htmlOf({ text: 'On 14 February 2030, call +880 1700 000100 or ০১৭০০-০০০১০১.' });
  expect(html.match(/(?<=nowrap">)[^<]+/g)).toEqual(['+880 1700 000100', '০১৭০০-০০০১০১']);
});
