export type RefusalKind =
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'too_large'
  | 'invalid'
  | 'throttled';

/** `field` is a dotted path into the request, such as `messages.bn.family.body`. */
export interface FieldError {
  field: string;
  message: string;
}

/** A request that is understood and turned down. Its message is written for the person who asked. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    message: string,
    readonly errors: FieldError[] = [],
  ) {
    super(message);
  }
}

export function invalidFields(errors: FieldError[], code = 'invalid_fields'): Refusal {
  const summary = errors.slice(0, 5).map(({ field, message }) => `${field}: ${message}`);
  return new Refusal('invalid', code, summary.join(' '), errors);
}

export function notFound(thing: string): Refusal {
  return new Refusal('not_found', 'not_found', `This ${thing} does not exist, or was deleted.`);
}
