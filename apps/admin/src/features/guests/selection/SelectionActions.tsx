import { DAYS_TO_UNDO } from '@dawat/domain';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { useEvent } from '../../../api/events.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import { takeOffList } from '../../../ui/take-off.ts';
import { showUndoNotice } from '../../../ui/undo-notice.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { ChangeGuestsDialog, type Subject } from './ChangeGuestsDialog.tsx';
import { nounOf, type Selected } from './selected.ts';

const LABELS: [Subject, string][] = [
  ['tags', 'Tag'],
  ['side', 'Set side'],
  ['seats', 'Set type and seats'],
  ['language', 'Set language'],
  ['relative', 'Assign to a relative'],
];

export function ChangeSelection(props: Selected): ReactNode {
  const [subject, setSubject] = useState<Subject>();
  return (
    <>
      {LABELS.filter(([each]) => props.eventId || each !== 'seats').map(([each, label]) => (
        <SelectionButton key={each} count={props.ids.length} onClick={() => setSubject(each)}>
          {label}
        </SelectionButton>
      ))}
      {subject && (
        <ChangeGuestsDialog {...props} subject={subject} onClose={() => setSubject(undefined)} />
      )}
    </>
  );
}

export function DeleteSelection({ eventId, ids, onDone }: Selected): ReactNode {
  const event = useEvent(eventId);
  const deletion = useAction(async () => {
    if (event) await takeOffList(event, ids);
    else {
      const body = { household_ids: ids };
      const { deleted, deletion_id } = await unwrap(
        api.POST('/api/admin/household-deletions', { body }),
      );
      showUndoNotice(
        deleted > 0 ? `${countOf(deleted, 'household')} deleted.` : 'They were already deleted.',
        deletion_id,
      );
    }
    onDone();
  }, ['guests']);
  if (eventId && !event) return null;
  const what = `${countOf(ids.length, nounOf(eventId))} from ${event ? 'this event' : 'all your events'}`;
  return (
    <ConfirmButton
      size="xs"
      question={`Delete ${what}? You can undo this for ${DAYS_TO_UNDO} days, answers and links included.`}
      confirm={`Delete ${countOf(ids.length, nounOf(eventId))}`}
      action={deletion}
    >
      <span>
        Delete <span data-count>({formatCount(ids.length)})</span>
      </span>
    </ConfirmButton>
  );
}
