import { readEmail } from './email.ts';
import { checkFields, Invalid } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { FieldError } from './refusal.ts';

export interface Credentials {
  email: string;
  password: string;
}

export function checkCredentials(typed: Credentials): {
  values: Credentials;
  errors: FieldError[];
} {
  return checkFields(typed, { email: readEmail, password: readPassword });
}

export function readPassword(password: string): string | Invalid {
  const { passwordMin, passwordMax } = LIMITS;
  return password.length >= passwordMin && password.length <= passwordMax
    ? password
    : new Invalid(`Use a password of ${passwordMin} to ${passwordMax} characters.`);
}

/** Gives its letters and digits alone, since a phone changes capitals, spaces and punctuation. */
export function readSetupCode(typed: string): string | Invalid {
  const { setupCodeMin, passwordMax } = LIMITS;
  const code = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
  return code.length >= setupCodeMin && code.length <= passwordMax
    ? code
    : new Invalid(`Use ${setupCodeMin} to ${passwordMax} letters or digits, such as four words.`);
}
