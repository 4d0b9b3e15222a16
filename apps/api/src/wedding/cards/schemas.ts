import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Strict } from '../../core/schemas.ts';

export const Card = Strict({ id: Id, kind: OneOf(['image', 'html']), uploaded_at: Instant });
export type Card = Static<typeof Card>;

export const Cards = Strict({ draft: Nullable(Card), published: Nullable(Card) });
export type Cards = Static<typeof Cards>;

export const CardForm = Strict({
  file: Type.Unsafe<Buffer>({ format: 'binary', description: 'PNG, JPEG, WebP or HTML.' }),
});

export const UploadOptions = Strict({
  seen_draft: Type.Optional(
    Type.String({ description: 'The id of the draft to replace, or `none`. Any other gives 409.' }),
  ),
});
export type UploadOptions = Static<typeof UploadOptions>;

export const CardId = Strict({ event_id: Id, card_id: Id });

const FileName = Type.String({ pattern: '^[a-z0-9.-]{1,40}$' });
export const CardFile = Strict({ card_id: Id, name: FileName });
export const DraftFile = Strict({ ...CardId.properties, name: FileName });
