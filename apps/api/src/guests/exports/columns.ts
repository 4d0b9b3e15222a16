import { answerText, links, namesComing, type Question, toWallTime } from '@dawat/domain';
import { GUEST_COLUMNS, type SheetColumn, writeDawatId } from '@dawat/guest-files';
import type { Rehearsal } from '@dawat/render';
import type { ExportedGuest } from './queries.ts';

type Column = SheetColumn<ExportedGuest>;

const ANSWERS = {
  pending: 'No answer',
  accepted: 'Coming',
  declined: 'Declined',
  cancelled: 'Cancelled',
};

/** In each cell, since a mail merge shows no heading. */
const STAMPS: Record<Rehearsal, string> = {
  loopback: 'REHEARSAL, opens only on the computer that runs Dawat: ',
  sample: 'REHEARSAL, from the sample wedding: ',
};

type Linking = { publicUrl: string; rehearsal: Rehearsal | null };

/** The import knows these headings, and so takes no answer for a guest's own details. */
export function exportColumns(
  questions: Question[],
  timeZone: string,
  linking?: Linking,
): Column[] {
  return [
    ...GUEST_COLUMNS,
    ...answerColumns(questions, timeZone, linking),
    { heading: 'Dawat ID', width: 38, cell: (guest) => writeDawatId(guest) },
  ];
}

/** What a guest answered, and their link. */
export function answerColumns(
  questions: Question[],
  timeZone: string,
  linking?: Linking,
): Column[] {
  return [
    {
      heading: 'Answer',
      width: 11,
      cell: ({ rsvp }) => (rsvp.is_unsure ? 'Not sure yet' : ANSWERS[rsvp.status]),
    },
    { heading: 'People coming', width: 14, cell: ({ party_size }) => party_size ?? 0 },
    { heading: 'Children coming', width: 15, cell: ({ children_coming }) => children_coming },
    {
      heading: 'Who is coming',
      width: 30,
      cell: ({ rsvp, members }) => namesComing(rsvp, members).join('; '),
    },
    {
      heading: 'Answered at',
      width: 17,
      cell: ({ answered_at }) => answered_at && toWallTime(answered_at, timeZone).replace('T', ' '),
    },
    ...questions.map(questionColumn),
    { heading: 'Message to the hosts', width: 36, cell: ({ message }) => message },
    ...(linking ? [linkColumn(linking)] : []),
  ];
}

function questionColumn(question: Question): Column {
  return {
    heading: `Answer: ${question.label_en}`,
    width: 24,
    cell: ({ rsvp, members }) => answerText(question, rsvp, members, 'en'),
  };
}

function linkColumn({ publicUrl, rehearsal }: Linking): Column {
  const stamp = rehearsal ? STAMPS[rehearsal] : '';
  return {
    heading: 'Personal link',
    width: 56,
    cell: ({ token }) => stamp + links.invitation(publicUrl, token),
  };
}
