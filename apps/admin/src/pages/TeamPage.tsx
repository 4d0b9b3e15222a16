import { Button, Stack } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { LinkDialog } from '../features/team/LinkDialog.tsx';
import { type IssuedLink, type Teammate, teamQuery } from '../features/team/queries.ts';
import { TeammateCard } from '../features/team/TeammateCard.tsx';
import { TeammateDialog } from '../features/team/TeammateDialog.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';

export default function TeamPage(): ReactNode {
  const [editing, setEditing] = useState<{ member?: Teammate }>();
  const [link, setLink] = useState<IssuedLink>();
  return (
    <Page
      title="Team"
      description="The people who help you, and what each may do."
      narrow
      actions={
        <Button leftSection={<IconUserPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
          Add a person
        </Button>
      }
    >
      <Loaded query={useQuery(teamQuery)}>
        {(members) =>
          members.length > 0 ? (
            <Stack gap="xs">
              {members.map((member) => (
                <TeammateCard
                  key={member.id}
                  member={member}
                  onEdit={() => setEditing({ member })}
                  onLink={setLink}
                />
              ))}
            </Stack>
          ) : (
            <Empty title="Only you so far">
              Add a relative to invite their share of the guests, a co-host, or someone for the
              door. Each gets a link that you can send by chat.
            </Empty>
          )
        }
      </Loaded>
      {editing && (
        <TeammateDialog {...editing} onLink={setLink} onClose={() => setEditing(undefined)} />
      )}
      {link && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
    </Page>
  );
}
