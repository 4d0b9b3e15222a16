import { Alert, Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf } from '../../ui/format.ts';
import type { PairedGuest } from './queries.ts';

interface Props {
  listed: PairedGuest;
  isChecked: boolean;
  onChange: (isChecked: boolean) => void;
}

/** What a merge gives to whoever filled in the public form. */
export function HandOver({ listed, isChecked, onChange }: Props): ReactNode {
  const others =
    listed.other_events > 0
      ? `${countOf(listed.other_events, 'other event')}, and any added later`
      : 'any event they are invited to later';
  return (
    <Alert color="orange" role="note">
      Anyone can type a name or phone on the public page. After a merge, whoever registered can open
      and answer the invitations of {listed.name}: to this event, and to {others}. An e-mail address
      that they typed may get this guest's mail. Ring the guest if in doubt.
      <Checkbox
        mt="sm"
        label="I know that they are the same person"
        checked={isChecked}
        onChange={({ target }) => onChange(target.checked)}
      />
    </Alert>
  );
}
