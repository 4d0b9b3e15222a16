import {
  type Static,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TUnsafe,
  Type,
} from 'typebox';

/** An object that refuses unknown fields. */
export function Strict<Properties extends TProperties>(
  properties: Properties,
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false });
}

/** The same fields, each of which may be left out. */
export function Optionals<Properties extends TProperties>(
  properties: Properties,
): { [Name in keyof Properties]: TOptional<Properties[Name]> } {
  const entries = Object.entries(properties).map(([name, schema]) => [name, Type.Optional(schema)]);
  return Object.fromEntries(entries);
}

/** A list of types, not a union: that gives one clear error, and serialises without validating. */
export function Nullable<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema> | null> {
  const { type, enum: values } = schema as { type?: string; enum?: string[] };
  return Type.Unsafe({
    ...schema,
    type: [type, 'null'],
    ...(values && { enum: [...values, null] }),
  });
}

export function OneOf<const Values extends readonly string[]>(
  values: Values,
): TUnsafe<Values[number]> {
  return Type.Unsafe({ type: 'string', enum: values });
}

export function ByLocaleAndType<Schema extends TSchema>(
  schema: Schema,
): TObject<
  Record<'en' | 'bn', TOptional<TObject<Record<'single' | 'family', TOptional<Schema>>>>>
> {
  const byType = Strict(Optionals({ single: schema, family: schema }));
  return Strict(Optionals({ en: byType, bn: byType }));
}

export const Id = Type.String({ format: 'uuid', maxLength: 36 });
export const ID_PATTERN = '[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}';
export const Instant = Type.String({ format: 'date-time' });
export const Text = Type.String();
export const NoContent = Type.Unsafe<void>(Type.Null({ description: 'Done' }));
export const EventId = Strict({ event_id: Id });

export const EarlierTexts = Type.Record(
  Text,
  Type.Array(Strict({ text: Text, written_for: Type.Array(Nullable(Text)) })),
  { description: 'By field: Bangla and map links that were set aside when their English changed.' },
);

export const StillRight = Type.Optional(
  Type.Array(Text, {
    maxItems: 100,
    description: 'Bangla fields, or `map_url`, to keep although their English changes.',
  }),
);
