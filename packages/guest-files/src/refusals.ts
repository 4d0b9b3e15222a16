import { invalidFields, LIMITS, Refusal, type RefusalKind } from '@dawat/domain';

export const SAVE_AGAIN = 'In the spreadsheet, choose Save As and then “CSV UTF-8”.';

export function unreadableFile(code: string, message: string): Refusal {
  return fileRefusal('invalid', code, message);
}

export function fileTooLarge(): Refusal {
  const message = `A file may be at most ${LIMITS.fileBytes / 2 ** 20} MB. Split it into several.`;
  return fileRefusal('too_large', 'too_large', message);
}

export function listTooLarge(): Refusal {
  return fileRefusal('too_large', 'too_large', 'This list is too large. Take it in several parts.');
}

export function tooManyRows(): Refusal {
  const most = LIMITS.fileRows.toLocaleString('en');
  const message = `A file may have at most ${most} rows. Split it into several.`;
  return fileRefusal('too_large', 'too_many_rows', message);
}

export function tooManyColumns(row: number): Refusal {
  const message = `Row ${row} has more than ${LIMITS.fileColumns} columns. Put each guest on a row of their own.`;
  return fileRefusal('too_large', 'too_many_columns', message);
}

export function noSuchSheet(): Refusal {
  return invalidFields([{ field: 'sheet', message: 'The file has no sheet of this name.' }]);
}

export function fileRefusal(kind: RefusalKind, code: string, message: string): Refusal {
  return new Refusal(kind, code, message, [{ field: 'file', message }]);
}
