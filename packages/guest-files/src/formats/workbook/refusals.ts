import { invalidFields, type Refusal } from '@dawat/domain';
import { fileRefusal, tooManyColumns, tooManyRows, unreadableFile } from '../../refusals.ts';
import type { Fault } from './job.ts';

const SAVE_AS_XLSX = 'choose Save As and then “Excel Workbook (.xlsx)”.';

export function refusalOf(fault: Fault): Refusal {
  switch (fault.cause) {
    case 'too_many_rows':
      return tooManyRows();
    case 'too_many_columns':
      return tooManyColumns(fault.row);
    case 'too_large':
      return fileRefusal(
        'too_large',
        'workbook_too_large',
        'This workbook is too large once unpacked. Copy only the guests into a new one.',
      );
    case 'no_such_sheet':
      return invalidFields([{ field: 'sheet', message: 'The file has no sheet of this name.' }]);
    case 'not_a_workbook':
      return unreadableFile(
        'unsupported_format',
        `This is not an XLSX workbook. Open the list in a spreadsheet, ${SAVE_AS_XLSX}`,
      );
    case 'damaged':
      return unreadableFile(
        'damaged_workbook',
        `This workbook is damaged or incomplete. If a spreadsheet can open it, ${SAVE_AS_XLSX}`,
      );
  }
}

/** Excel 97 workbooks and encrypted ones of any age have the same container. */
export function refusalOfCompoundFile(bytes: Buffer): Refusal {
  return bytes.includes('EncryptedPackage', 0, 'utf16le')
    ? unreadableFile(
        'encrypted_workbook',
        'This workbook is protected by a password. Open it, and save a copy without one.',
      )
    : unreadableFile(
        'unsupported_format',
        `This is an older Office file, such as .xls. Open it in a spreadsheet, ${SAVE_AS_XLSX}`,
      );
}
