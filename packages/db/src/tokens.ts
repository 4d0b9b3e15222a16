import { createHash } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const LETTERS_AND_DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** 130 random bits. Letters and digits only, so that chat apps keep a link whole. */
export const newToken: () => string = customAlphabet(LETTERS_AND_DIGITS, 22);

export function looksLikeToken(text: string): boolean {
  return /^[A-Za-z0-9]{22,64}$/.test(text);
}

/** What is stored for a token that grants access to the admin. */
export function hashToken(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
