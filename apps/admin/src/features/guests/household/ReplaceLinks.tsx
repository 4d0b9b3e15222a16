import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { useSession } from '../../../api/session.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { countOf } from '../../../ui/format.ts';
import { useAction } from '../../../ui/use-action.ts';

/** Any of a household's guests stands for all of them. */
export function ReplaceLinks({ guestId }: { guestId: string }): ReactNode {
  const replacement = useAction(async () => {
    const { replaced, out_of_reach } = await unwrap(
      api.POST('/api/admin/guests/{guest_id}/link-replacement', {
        params: { path: { guest_id: guestId } },
      }),
    );
    notifications.show({
      message: `Their link is replaced for ${countOf(replaced, 'event')}. Check their address and answer, then invite them again.`,
    });
    if (out_of_reach > 0) {
      notifications.show({
        color: 'orange',
        autoClose: false,
        message:
          'They also have a link to an event that is not yours. Ask the owner to replace it.',
      });
    }
  }, ['guests']);

  const links =
    useSession().user.role === 'owner'
      ? 'All of this household’s links stop working, for every event'
      : 'This household’s links to your events stop working';
  return (
    <ConfirmButton
      size="xs"
      question={`Did the link reach the wrong person? ${links}, and they will need inviting again. Their answers stay.`}
      confirm="Replace for good"
      action={replacement}
    >
      Replace link
    </ConfirmButton>
  );
}
