import { type Static, Type } from 'typebox';
import { Nullable, OneOf, Strict, Text } from '../../core/schemas.ts';

export const Check = Strict({
  name: Text,
  status: OneOf(['ok', 'warning', 'failure'] as const),
  finding: Text,
  remedy: Nullable(Text),
});
export type Check = Static<typeof Check>;

export const CheckList = Strict({ items: Type.Array(Check) });

export type Verdict = Omit<Check, 'name'>;

export const ok = (finding: string): Verdict => ({ status: 'ok', finding, remedy: null });

/** Dawat works, but is not ready for real guests. */
export function warning(finding: string, remedy: string): Verdict {
  return { status: 'warning', finding, remedy };
}

/** Something that is set up does not work. */
export function failure(finding: string, remedy: string): Verdict {
  return { status: 'failure', finding, remedy };
}

/** The verdict of `check`, or `otherwise` if it throws or is late. Errors may quote secrets. */
export function within<Result>(
  timeoutMs: number,
  check: Promise<Result>,
  otherwise: Result,
): Promise<Result> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, timeoutMs, otherwise);
    check.then(resolve, () => resolve(otherwise)).finally(() => clearTimeout(timer));
  });
}
