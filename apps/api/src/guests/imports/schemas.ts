import { COLUMN_FIELDS, LIMITS, ROW_OUTCOMES, SIDES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';
import { ListedGuest } from '../schemas.ts';

const { name, phone, email, preferred_locale, invitation_type, max_party_size, tags } =
  ListedGuest.properties;
const Field = Nullable(OneOf(COLUMN_FIELDS));
export const Count = Type.Integer();
const Row = Type.Integer({ description: 'As a spreadsheet numbers it.' });
const Key = Type.Integer({ description: "A row's number, made unique among several sheets." });
const Sheet = Type.Optional(Type.String({ description: 'Where several sheets are read.' }));

export const ImportQuery = Strict({
  preview: Type.Optional(
    Type.Boolean({ description: 'Report what would happen, and write nothing.' }),
  ),
});

/** For new guests, where their row says nothing. */
export const ImportDefaults = Strict(
  Optionals({ preferred_locale, invitation_type, max_party_size, tags, inviter_id: Id }),
);
export type ImportDefaults = Static<typeof ImportDefaults>;

export const RowReview = Strict(
  Optionals({
    unticked: Type.Array(Key, { maxItems: LIMITS.fileRows, description: 'Rows to leave out.' }),
    names: Type.Unsafe<Record<string, string>>({
      type: 'object',
      additionalProperties: Text,
      maxProperties: LIMITS.fileRows,
      description: 'Corrected names of new guests, by key.',
    }),
  }),
);
export type RowReview = Static<typeof RowReview>;

export const ImportForm = Strict({
  file: Type.Unsafe<Uint8Array>({ type: 'object', format: 'binary' }),
  ...Optionals({
    mapping: Type.Unsafe<Record<string, string | null>>({
      type: 'object',
      additionalProperties: Nullable(Text),
      description:
        "JSON, by column (`C`, or `Office!C`): a field, an event's id for its ticks, or null to leave it out.",
    }),
    defaults: ImportDefaults,
    sheet: Type.String({
      description: 'The one sheet of a workbook to read, by name. All, unless given.',
    }),
    encoding: Type.String({ description: 'Of a CSV that is not UTF-8, such as windows-1252.' }),
    answers: Type.Unsafe<Record<string, string>>({
      type: 'object',
      additionalProperties: Text,
      description: "JSON: an option's value, by the id of a question in the report.",
    }),
    review: RowReview,
    phone_region: Type.String({
      description: "For phones without a country code. The wedding's, unless given.",
    }),
  }),
});
export type ImportForm = Static<typeof ImportForm>;

const ReportRow = Strict({
  row: Row,
  sheet: Sheet,
  key: Key,
  outcome: OneOf(ROW_OUTCOMES),
  changed_fields: Type.Array(Text),
  changes: Type.Optional(
    Type.Array(
      Strict({
        field: Text,
        event_id: Type.Optional(Id),
        from: Nullable(Text),
        to: Nullable(Text),
      }),
    ),
  ),
  is_deleted: Type.Optional(Type.Boolean({ description: 'Its guest was deleted, and stays so.' })),
  is_unticked: Type.Optional(Type.Boolean()),
  event_ids: Type.Optional(Type.Array(Id, { description: 'Those that the row is ticked for.' })),
  same_as_row: Type.Optional(Type.Integer({ description: 'An earlier row for the same guest.' })),
  guest: Type.Optional(
    Strict({
      name,
      phone,
      email,
      preferred_locale,
      invitation_type,
      max_party_size,
      ...Optionals({
        side: OneOf(SIDES),
        children: Count,
        members: Type.Array(Strict({ name: Text, is_child: Type.Boolean() })),
      }),
    }),
  ),
});
export type ReportRow = Static<typeof ReportRow>;

export const ImportReport = Strict({
  import_id: Nullable(Id),
  created: Count,
  updated: Count,
  unchanged: Count,
  rejected: Count,
  households: Strict({ created: Count, updated: Count }),
  events: Type.Array(
    Strict({ event_id: Id, title: Text, created: Count, updated: Count, unchanged: Count }),
  ),
  questions: Type.Array(
    Strict({
      id: Text,
      text: Text,
      options: Type.Array(Strict({ value: Text, label: Text })),
      answer: Nullable(Text),
      can_wait: Type.Optional(Type.Boolean({ description: 'Unanswered, it is only reported.' })),
    }),
  ),
  problems: Type.Array(
    Strict({
      row: Row,
      sheet: Sheet,
      field: Text,
      value: Nullable(Text),
      kept: Type.Optional(Nullable(Type.String({ description: 'What the list keeps instead.' }))),
      message: Text,
    }),
  ),
  columns: Type.Array(
    Strict({
      letter: Text,
      sheet: Sheet,
      heading: Nullable(Text),
      field: Field,
      event_id: Nullable(Id),
      example: Nullable(Text),
    }),
  ),
  skipped: Type.Array(
    Strict({
      row: Row,
      sheet: Sheet,
      reason: OneOf(['title', 'headings', 'total', 'member']),
      text: Text,
    }),
  ),
  sheet: Nullable(Text),
  sheets: Type.Array(Text),
  rows: Type.Array(ReportRow),
});
export type ImportReport = Static<typeof ImportReport>;
