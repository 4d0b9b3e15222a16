import { Alert, Button, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useWedding } from '../../../api/wedding.ts';
import { countOf, formatCount, formatMoment } from '../../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import { LeftOut } from './LeftOut.tsx';
import type { Composition } from './queries.ts';
import { TEMPLATE_NOUNS } from './templates.ts';

interface Props {
  addressees: Addressees;
  composition: Composition;
  onLeaveOutRepeats: (() => void) | undefined;
}

export function countReached({ deliverable, already_answered }: Composition): number {
  return deliverable - already_answered;
}

export function RecipientSummary(props: Props): ReactNode {
  const { addressees, composition } = props;
  const { single } = addressees;
  const reached = countReached(composition);
  return (
    <Stack gap="xs">
      {single ? (
        <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
          To {single.email ?? single.name}
        </Text>
      ) : (
        <div>
          <Text fw={600} size="lg">
            {formatCount(composition.selected)} selected, {formatCount(reached)}{' '}
            {reached === 1 ? 'gets' : 'get'} an e-mail
          </Text>
          <LeftOut {...composition} />
        </div>
      )}
      <RepeatNotice {...props} />
      <TimingNotice composition={composition} />
    </Stack>
  );
}

function RepeatNotice({ addressees, composition, onLeaveOutRepeats }: Props): ReactNode {
  const { kind, repeat_ids: repeats, partly_repeated: partly } = composition;
  if (repeats.length + partly === 0) return null;
  const waiting = kind === 'invitation' ? composition.already_waiting : 0;
  const sent = repeats.length - waiting;
  const mail = `${kind === 'invitation' ? 'an' : 'a'} ${TEMPLATE_NOUNS[kind]}`;
  const had = kind === 'change' ? 'the present details' : `been sent ${mail}`;
  const have = (count: number): string =>
    addressees.single
      ? 'They have'
      : `${formatCount(count)} of them ${count === 1 ? 'has' : 'have'}`;
  return (
    <Alert color="orange" py="xs" icon={<IconAlertTriangle aria-hidden />}>
      <Stack gap={6} align="flex-start">
        {repeats.length > 0 && (
          <Text inherit>
            {sent > 0 && `${have(sent)} ${had} already. `}
            {waiting > 0 && `${have(waiting)} ${mail} waiting to go. `}
            They will get this one too.
          </Text>
        )}
        {onLeaveOutRepeats && (
          <Button size="xs" variant="default" onClick={onLeaveOutRepeats}>
            Leave out the {formatCount(repeats.length)} who {repeats.length === 1 ? 'has' : 'have'}{' '}
            {kind === 'change' ? 'them' : 'it'}
          </Button>
        )}
        {partly > 0 && (
          <Text inherit>
            {have(partly)} had {mail} for some of these events. This one lists those again, with the
            new ones.
          </Text>
        )}
      </Stack>
    </Alert>
  );
}

/** How long the daily cap makes the mail take, and who would get theirs late or not at all. */
function TimingNotice({ composition }: { composition: Composition }): ReactNode {
  const { time_zone } = useWedding();
  const { kind, daily_cap: cap, timing } = composition;
  if (!timing || (!cap && timing.too_late + timing.after_deadline === 0)) return null;
  const { too_late, after_deadline } = timing;
  const at = (instant: string): string => formatMoment(instant, time_zone);
  return (
    <Alert color={too_late ? 'red' : 'orange'} py="xs" icon={<IconCalendarTime aria-hidden />}>
      <Stack gap={6}>
        {too_late > 0 && (
          <Text inherit>
            <b>{countOf(too_late, 'guest')} will not get this.</b>{' '}
            {kind === 'nudge'
              ? `It cannot reach them before answers close (${at(timing.answers_close_at)}). Move “Answer by”, or ring them.`
              : `It cannot leave before the event (${at(timing.starts_at)}). Reach them by WhatsApp or phone, from the desk.`}
          </Text>
        )}
        {after_deadline > 0 && (
          <Text inherit>
            <b>{countOf(after_deadline, 'invitation')} will leave after the deadline</b> (
            {at(timing.answers_close_at)}). Each of those guests still gets three days to answer, up
            to the start, so your head count will come later.
          </Text>
        )}
        {cap && (
          <Text inherit>
            <b>This will take about {countOf(cap.days, 'day')}.</b> Your mail account allows{' '}
            {formatCount(cap.per_day)} of these a day, and the most urgent mail goes first.{' '}
            {formatCount(cap.today)} can go now, and the turn of the last comes around{' '}
            {at(timing.last_leaves_at)}.
          </Text>
        )}
      </Stack>
    </Alert>
  );
}
