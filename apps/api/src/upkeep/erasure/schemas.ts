import { ERASURE_PHRASE } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Strict, Text } from '../../core/schemas.ts';

export const ErasurePreview = Strict({
  events: Type.Array(
    Strict({ id: Id, title: Text, guests: Type.Integer(), is_upcoming: Type.Boolean() }),
  ),
});
export type ErasurePreview = Static<typeof ErasurePreview>;

export const ErasureRequest = Strict({
  confirmation: Type.String({ maxLength: 1_000, description: `The words "${ERASURE_PHRASE}".` }),
});

export const Erased = Strict({ guests: Type.Integer() });
export type Erased = Static<typeof Erased>;
