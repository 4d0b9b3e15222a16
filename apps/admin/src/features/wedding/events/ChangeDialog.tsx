import { Button, Checkbox, Group, Modal, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../ui/format.ts';
import type { ChangeQuestion } from './use-change-question.ts';

export function ChangeDialog({ audience, cards, isOnlyPlace, answer }: ChangeQuestion): ReactNode {
  const [isCorrection, setIsCorrection] = useState(false);
  const [stopsMail, setStopsMail] = useState(true);
  const [withdrawsCard, setWithdrawsCard] = useState(true);
  const save = (): void =>
    answer(
      isCorrection
        ? { is_correction: true }
        : {
            keep_waiting_mail: !stopsMail,
            withdraw_card: withdrawsCard ? cards.published?.id : undefined,
          },
    );
  const cancel = (): void => answer(null);
  return (
    <Modal opened onClose={cancel} title="Change the time or venue?">
      <Stack>
        {audience.is_announced && (
          <Text size="sm">
            {isCorrection
              ? 'The invitation will show the new wording, with no notice of a change.'
              : 'The invitation will show a dated notice. Guests who have the old details are listed as not yet told until you mail or mark them. Saving sends nothing.'}
          </Text>
        )}
        {audience.is_announced && isOnlyPlace && (
          <Checkbox
            label="Only a correction: tell nobody"
            description="The place is the same, and you have only corrected how it is written."
            checked={isCorrection}
            onChange={({ currentTarget }) => setIsCorrection(currentTarget.checked)}
          />
        )}
        {!isCorrection && cards.published && (
          <Checkbox
            label={
              cards.draft
                ? 'Delete the uploaded card that guests see'
                : 'Take down your uploaded card'
            }
            description={`Does your uploaded card show the old time or venue? If not, untick this. Otherwise guests see the theme’s card until you publish ${cards.draft ? 'your draft' : 'one again'} under Card design.`}
            checked={withdrawsCard}
            onChange={({ currentTarget }) => setWithdrawsCard(currentTarget.checked)}
          />
        )}
        {!isCorrection && audience.waiting_mails > 0 && (
          <Checkbox
            label={`Stop ${countOf(audience.waiting_mails, 'waiting mail')}`}
            description="You can then send it afresh. If you untick this, its When and Where lines are updated and it goes, but your own words stay as they are."
            checked={stopsMail}
            onChange={({ currentTarget }) => setStopsMail(currentTarget.checked)}
          />
        )}
        <Group justify="flex-end">
          <Button variant="default" onClick={cancel}>
            Keep editing
          </Button>
          <Button onClick={save}>Save the change</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
