import { notifications } from '@mantine/notifications';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { ChangeGuestsDialog, type Subject } from './ChangeGuestsDialog.tsx';

const LABELS: [Subject, string][] = [
  ['tags', 'Tag'],
  ['seats', 'Set type and seats'],
  ['language', 'Set language'],
  ['relative', 'Assign to a relative'],
];

interface Props {
  eventId: string;
  guestIds: string[];
  /** Changed guests may have left the filter, and must not stay selected out of sight. */
  onDone: () => void;
}

export function ChangeSelection(props: Props): ReactNode {
  const [subject, setSubject] = useState<Subject>();
  return (
    <>
      {LABELS.map(([each, label]) => (
        <SelectionButton key={each} count={props.guestIds.length} onClick={() => setSubject(each)}>
          {label}
        </SelectionButton>
      ))}
      {subject && (
        <ChangeGuestsDialog {...props} subject={subject} onClose={() => setSubject(undefined)} />
      )}
    </>
  );
}

export function DeleteSelection({ eventId, guestIds, onDone }: Props): ReactNode {
  const deletion = useAction(async () => {
    const { deleted } = await unwrap(
      api.POST('/api/admin/events/{event_id}/guest-deletions', {
        params: { path: { event_id: eventId } },
        body: { guest_ids: guestIds },
      }),
    );
    notifications.show({ message: `${countOf(deleted, 'guest')} deleted.` });
    onDone();
  }, ['guests']);
  return (
    <ConfirmButton
      size="xs"
      question={`Delete ${countOf(guestIds.length, 'guest')} from this event? Their links stop working, and their details and answers are erased.`}
      confirm="Delete for good"
      action={deletion}
    >
      Delete ({formatCount(guestIds.length)})
    </ConfirmButton>
  );
}
