import { type Static, Type } from 'typebox';
import { OneOf, Strict } from '../../core/schemas.ts';
import { Selection } from '../../guests/selection.ts';

export const PrintRequest = Strict({
  ...Selection.properties,
  layout: OneOf(['cards', 'labels'] as const),
});
export type PrintRequest = Static<typeof PrintRequest>;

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
