import { THEME_NAMES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { OneOf, Strict } from '../../core/schemas.ts';
import { HouseholdSelection } from '../../guests/households/selection.ts';
import { EventChoice } from '../../guests/households/share-links.ts';
import { Selection } from '../../guests/selection.ts';

const choices = {
  layout: OneOf(['cards', 'labels'] as const),
  mention_seats: Type.Optional(
    Type.Boolean({ description: 'Whether a card says how many seats are kept.' }),
  ),
};

export const PrintRequest = Strict({ ...Selection.properties, ...choices });
export type PrintRequest = Static<typeof PrintRequest>;

export const HouseholdPrintRequest = Strict({
  ...HouseholdSelection.properties,
  ...EventChoice.properties,
  theme: Type.Optional(OneOf(THEME_NAMES)),
  ...choices,
});
export type HouseholdPrintRequest = Static<typeof HouseholdPrintRequest>;

export const CodeQuery = Strict({ format: OneOf(['svg', 'png'] as const) });
export type CodeFormat = Static<typeof CodeQuery>['format'];

export const PrintPage = {
  description: 'A page to print from a browser.',
  content: { 'text/html': { schema: Type.String() } },
};

const image = { schema: Type.Unsafe<Buffer>({ type: 'string', format: 'binary' }) };
export const CodeFile = {
  description: 'The QR code of the public page.',
  content: { 'image/svg+xml': image, 'image/png': image },
};
