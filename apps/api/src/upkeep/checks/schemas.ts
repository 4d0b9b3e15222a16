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
