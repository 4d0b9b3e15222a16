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
