import type { Refusal } from '@dawat/domain';
import { fileRefusal, unreadableFile } from '../../refusals.ts';

const SAVE_AS_XLSX = 'choose Save As and then “Excel Workbook (.xlsx)”.';

export function tooLargeUnpacked(): Refusal {
  const message = 'This workbook is too large once unpacked. Copy only the guests into a new one.';
  return fileRefusal('too_large', 'workbook_too_large', message);
}

export function notAWorkbook(): Refusal {
  const message = `This is not an XLSX workbook. Open the list in a spreadsheet, ${SAVE_AS_XLSX}`;
  return unreadableFile('unsupported_format', message);
}

export function damaged(): Refusal {
  const message = `This workbook is damaged or incomplete. If a spreadsheet can open it, ${SAVE_AS_XLSX}`;
  return unreadableFile('damaged_workbook', message);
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
