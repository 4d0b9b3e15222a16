import { expect, test } from 'vitest';
import { finishMail } from './finish-mail.ts';

const event = (ceremony, is_called_off) => ({
  ceremony,
  theme: null,
  slug: ceremony,
  is_called_off,
});
const pictureFor = (...events) =>
  finishMail({
    publicUrl: 'https://dawat.test',
    wedding: { bride_name: 'Nusrat', groom_name: 'Tanvir' },
    events,
    locale: 'bn',
    subject: '',
    body: '',
    guestName: '',
  }).html.match(/(?<=<img src=")[^"]+/)?.[0];

test('the card of an event that is called off is not shown', () => {
  expect(pictureFor(event('holud', false), event('wedding', true))).toBe(
    'https://dawat.test/e/holud/card-bn.jpg',
  );
  expect(pictureFor(event('wedding', true))).toBeUndefined();
});
