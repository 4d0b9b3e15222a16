import { Invalid, type InvitationType, LIMITS, type Locale, toAsciiDigits } from '@dawat/domain';
import { glossary } from '../words.ts';

export const localeOf = glossary<Locale>({
  en: 'en, eng, english, en-GB, en-US, ইংরেজি, ইংরেজী, ইংলিশ',
  bn: 'bn, bangla, bengali, bn-BD, bn-IN, বাংলা',
});

export const invitationTypeOf = glossary<InvitationType>({
  single: 'single, individual, alone, solo, একক, একা, একজন',
  family: 'family, with family, household, পরিবার, সপরিবার, সপরিবারে, পারিবারিক',
});

const PLACEHOLDER =
  /^([-–—_.\s]*|\?|#?n\/?a|none|nil|null|unknown|tb[acd]|no( (phone|number|mobile|e-?mail))?|নাই|নেই|না)$/i;

/** What people write to say that they have nothing to write. */
export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.test(cell);
}

export function readLocale(cell: string): Locale | Invalid {
  return localeOf(cell) ?? new Invalid('The language must be English or Bangla.');
}

export function readInvitationType(cell: string): InvitationType | Invalid {
  return invitationTypeOf(cell) ?? new Invalid('The invitation type must be single or family.');
}

/** "4", "4.0", "৪ জন" or "2+2". */
export function readCount(cell: string): number | Invalid {
  const terms = toAsciiDigits(cell.normalize('NFKC')).replace(/^\+/, '').split('+');
  const count = terms.reduce((sum, term) => {
    const digits = /^(\d+)([.,]00?)? ?(persons?|people|guests?|seats?|pax|জন)?$/i.exec(term.trim());
    return sum + Number(digits?.[1]);
  }, 0);
  return count <= LIMITS.seats
    ? count
    : new Invalid(`A party size is a whole number from 1 to ${LIMITS.seats}.`);
}

/** A cell that gives how many come along, or just one of them by name or by a tick. */
export function readCompanions(cell: string): number | Invalid {
  if (/^\+?\p{Nd}/u.test(cell)) return readCount(cell);
  return /^(n|false)$/i.test(cell) ? 0 : 1;
}
