import { checkFields, Invalid } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { FieldError } from './refusal.ts';
import { line } from './text.ts';

/** People who eat but are on no list, such as the groom's party or drivers. */
export interface LumpSum {
  name: string;
  heads: number;
}

export function checkLumpSums(typed: LumpSum[]): { values: LumpSum[]; errors: FieldError[] } {
  const checks = typed.map((sum) =>
    checkFields(sum, { name: line(LIMITS.lumpSumName), heads: readHeads }),
  );
  return {
    values: checks.map(({ values }) => values),
    errors: checks.flatMap(({ errors }, index) =>
      errors.map(({ field, message }) => ({ field: `lump_sums.${index}.${field}`, message })),
    ),
  };
}

function readHeads(heads: number): number | Invalid {
  if (heads >= 1 && heads <= LIMITS.capacity) return heads;
  return new Invalid(`Give a number from 1 to ${LIMITS.capacity.toLocaleString('en')}.`);
}
