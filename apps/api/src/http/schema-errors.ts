import type { FieldError } from '@dawat/domain';
import type { FastifySchemaValidationError } from 'fastify';

const MOST_ERRORS = 50;

/** The validator's errors as one plain sentence for each field. */
export function describeSchemaErrors(
  errors: FastifySchemaValidationError[],
  requestPart = 'body',
): FieldError[] {
  const messages = new Map<string, string>();
  for (const error of errors) {
    const path = error.instancePath.split('/').slice(1);
    for (const [child, message] of describe(error)) {
      const field = (child === null ? path : [...path, child]).join('.') || requestPart;
      if (!messages.has(field)) messages.set(field, message);
    }
  }
  return [...messages].slice(0, MOST_ERRORS).map(([field, message]) => ({ field, message }));
}

/** Pairs of the child that is at fault, or `null` for the value itself, and what is wrong. */
function describe({
  keyword,
  params,
  message,
}: FastifySchemaValidationError): [string | null, string][] {
  const names = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);
  switch (keyword) {
    case 'required':
      return names(params.requiredProperties).map((name) => [name, 'This is required.']);
    case 'additionalProperties':
      return names(params.additionalProperties).map((name) => [name, 'There is no such field.']);
    case 'boolean':
      return [[null, 'There is no such field.']];
    case 'enum':
      return [[null, `This must be one of: ${names(params.allowedValues).join(', ')}.`]];
    default:
      return [[null, `This ${message ?? 'is not valid'}.`]];
  }
}
