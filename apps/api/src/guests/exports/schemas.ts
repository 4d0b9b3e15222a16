import { EXPORT_FORMATS, LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, OneOf, Optionals, Strict } from '../../core/schemas.ts';
import { HouseholdFilters } from '../households/schemas.ts';
import { HouseholdSelection } from '../households/selection.ts';
import { GuestFilters } from '../schemas.ts';

export const TemplateQuery = Strict(Optionals({ format: OneOf(EXPORT_FORMATS) }));

const options = {
  ...TemplateQuery.properties,
  links: Type.Optional(Type.Boolean({ description: "Add each guest's personal link." })),
};

export const ExportQuery = Strict({ ...options, ...GuestFilters.properties });

export const ExportSelection = Strict({
  ...options,
  guest_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
});

export type ExportRequest = Static<typeof ExportQuery> & { guest_ids?: string[] };

export const HouseholdExportQuery = Strict({ ...options, ...HouseholdFilters.properties });
export const HouseholdExportSelection = Strict({ ...options, ...HouseholdSelection.properties });
export type HouseholdExportRequest = Static<typeof HouseholdExportQuery> & {
  household_ids?: string[];
};

export const SheetFile = {
  description: 'An XLSX workbook, or CSV if `format` says so.',
  content: {
    'application/octet-stream': {
      schema: Type.Unsafe<Buffer>({ type: 'string', format: 'binary' }),
    },
  },
};
