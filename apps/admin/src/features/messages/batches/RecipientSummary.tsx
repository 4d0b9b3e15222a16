import { Alert, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useWedding } from '../../../api/wedding.ts';
import { countOf, formatCount, formatMoment } from '../../../ui/format.ts';
import { LeftOut } from './LeftOut.tsx';
import type { Composition } from './queries.ts';

export function RecipientSummary({ composition }: { composition: Composition }): ReactNode {
  const { selected, deliverable, already_invited: invited, already_waiting: waiting } = composition;
  const ofThem = (count: number): string =>
    `${formatCount(count)} of them ${count === 1 ? 'has' : 'have'}`;
  return (
    <Stack gap="xs">
      <div>
        <Text fw={600} size="lg">
          {formatCount(selected)} selected, {formatCount(deliverable)}{' '}
          {deliverable === 1 ? 'gets' : 'get'} an e-mail
        </Text>
        <LeftOut {...composition} />
      </div>
      {composition.kind === 'invitation' && invited + waiting > 0 && (
        <Alert color="orange" py="xs" icon={<IconAlertTriangle aria-hidden />}>
          {invited > 0 && `${ofThem(invited)} been sent an invitation already. `}
          {waiting > 0 && `${ofThem(waiting)} an invitation waiting to go. `}
          They will get this one too.
        </Alert>
      )}
      <TimingNotice composition={composition} />
    </Stack>
  );
}

interface SingleProps {
  email: string | null;
  composition: Composition;
}

export function SingleSummary({ email, composition }: SingleProps): ReactNode {
  const { kind, already_invited: invited, already_waiting: waiting } = composition;
  return (
    <Stack gap="xs">
      <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
        To {email}
      </Text>
      {kind === 'invitation' && invited + waiting > 0 && (
        <Alert color="orange" py="xs" icon={<IconAlertTriangle aria-hidden />}>
          This guest has{' '}
          {invited > 0 ? 'been sent an invitation already' : 'an invitation waiting to go'}, and
          will get this one too.
        </Alert>
      )}
      <TimingNotice composition={composition} />
    </Stack>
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
