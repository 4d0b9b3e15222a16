import { type DawatId, isAsExported, type StatedGuest } from '@dawat/guest-files';
import { changedFields } from '../../core/audit.ts';
import { applyCells, type Field, pick, type Revision } from './apply-row.ts';
import type { ImportMemory, KnownGuest } from './queries.ts';

/**
 * An export only echoes the list as it once was, so nothing counts but the cells that were edited in
 * it. They count once, and as edits made here: what other files said of the guest is still remembered.
 */
export function reviseByExport(
  known: KnownGuest,
  name: string,
  stated: StatedGuest,
  dawatId: DawatId,
): Revision {
  const memory: ImportMemory = known.imported_values ?? stated;
  const applied = memory.export_edits?.seal === dawatId.seal ? memory.export_edits.cells : {};
  const fresh = changedFields(applied, editedCells(stated, dawatId));
  const differing = changedFields<object>(known, pick(stated, fresh)) as Field[];
  const clashes = changedFields<object>(applied, pick(known as StatedGuest, differing)).filter(
    (field) => !isAsExported(dawatId, field, known[field]),
  ) as Field[];
  const fields = fresh.filter((field) => !clashes.includes(field));

  const revision = applyCells(known, stated, fields, applied);
  const export_edits = { seal: dawatId.seal, cells: { ...applied, ...pick(stated, fields) } };
  revision.guest.imported_name ??= name;
  revision.guest.imported_values = fields.length > 0 ? { ...memory, export_edits } : memory;
  return { ...revision, clashes };
}

/** For a guest whom another event's export creates. */
export function memoryOfExport(stated: StatedGuest, dawatId: DawatId): ImportMemory {
  const export_edits = { seal: dawatId.seal, cells: editedCells(stated, dawatId) };
  return { ...stated, export_id: dawatId.guestId, export_edits };
}

function editedCells(stated: StatedGuest, dawatId: DawatId): StatedGuest {
  const fields = Object.keys(stated) as Field[];
  return pick(
    stated,
    fields.filter((field) => !isAsExported(dawatId, field, stated[field])),
  );
}
