import {
  checkMessage,
  checkMessages,
  INVITATION_TYPES,
  LOCALES,
  type Locale,
  type Message,
  type Pane,
  WHY_NO_MAIL,
} from '@dawat/domain';
import { Fieldset, SegmentedControl, SimpleGrid, Stack, Text, Textarea } from '@mantine/core';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { countOf } from '../../../ui/format.ts';
import { LOCALE_LABELS, TYPE_LABELS } from '../../../ui/labels.ts';
import type { Addressees } from './addressees.ts';
import { type Edits, keyOfEdit, withEdits } from './edits.ts';
import { MailPreview } from './MailPreview.tsx';
import type { Composition } from './queries.ts';
import { RecipientSummary, SingleSummary } from './RecipientSummary.tsx';
import { SendBar } from './SendBar.tsx';

interface Props {
  addressees: Addressees;
  composition: Composition;
  edits: Edits;
  onEdit: (edits: Edits) => void;
  onStartAgain: () => void;
  onRecorded: (batchId: string) => void;
}

export function Composer({
  addressees,
  composition,
  edits,
  onEdit,
  onStartAgain,
  onRecorded,
}: Props): ReactNode {
  const { eventId, single } = addressees;
  const messages = withEdits(composition.messages, edits);
  const locales = LOCALES.filter((locale) => messages[locale]);
  const [locale, setLocale] = useState<Locale>(locales[0] ?? 'en');
  const faulty = locales.filter(
    (each) => checkMessages({ [each]: messages[each] }).errors.length > 0,
  );
  const panes = composition.panes.filter((pane) => pane.locale === locale);

  function edit(pane: Pane, message: Message): void {
    onEdit({ ...edits, [keyOfEdit(composition.messages, pane)]: message });
  }

  return (
    <Stack>
      {single ? (
        <SingleSummary email={single.email} composition={composition} />
      ) : (
        <RecipientSummary composition={composition} />
      )}
      {locales.length > 1 && (
        <SegmentedControl
          aria-label="Language"
          style={{ alignSelf: 'flex-start' }}
          value={locale}
          onChange={setLocale}
          data={locales.map((value) => ({ value, label: LOCALE_LABELS[value] }))}
        />
      )}
      <SimpleGrid cols={{ base: 1, sm: single ? 1 : 2 }}>
        {(single ? [single.type] : INVITATION_TYPES).map((type) => {
          const message = messages[locale]?.[type];
          return (
            message && (
              <MessagePane
                key={`${locale}.${type}`}
                pane={{ locale, type }}
                recipients={panes.find((pane) => pane.type === type)?.recipients ?? 0}
                message={message}
                onChange={(edited) => edit({ locale, type }, edited)}
              />
            )
          );
        })}
      </SimpleGrid>
      {locales.length > 0 && (
        <Text size="sm" c="dimmed">
          <code>{'{guest_name}'}</code> and <code>{'{invitation_link}'}</code> become each guest's
          own. Edits are not saved to the event.
        </Text>
      )}
      <MailPreview
        key={locale}
        kind={composition.kind}
        eventId={eventId}
        panes={panes}
        messages={messages}
      />
      <SendBar
        addressees={addressees}
        messages={messages}
        composition={composition}
        onStartAgain={onStartAgain}
        obstacle={obstacleToSending(composition, faulty)}
        onRecorded={onRecorded}
      />
    </Stack>
  );
}

function obstacleToSending(
  { deliverable, selected, excluded }: Composition,
  faulty: Locale[],
): string | undefined {
  if (selected === 1 && excluded.not_invited) return WHY_NO_MAIL.not_invited;
  if (deliverable === 0) return 'None of these guests can be sent an e-mail.';
  const languages = faulty.map((locale) => LOCALE_LABELS[locale]).join(' and ');
  return languages ? `Correct the ${languages} wording first.` : undefined;
}

interface MessagePaneProps {
  pane: Pane;
  recipients: number;
  message: Message;
  onChange: (message: Message) => void;
}

function MessagePane({ pane, recipients, message, onChange }: MessagePaneProps): ReactNode {
  const { errors } = checkMessage(message, 'message');
  const input = (name: keyof Message) => ({
    lang: pane.locale,
    value: message[name],
    error: errors.find(({ field }) => field === `message.${name}`)?.message,
    errorProps: { role: 'alert' },
    onChange: (event: ChangeEvent<HTMLTextAreaElement>) =>
      onChange({ ...message, [name]: event.currentTarget.value }),
  });
  return (
    <Fieldset legend={`${TYPE_LABELS[pane.type]} · ${countOf(recipients, 'guest')}`} p="sm" miw={0}>
      <Stack gap="xs">
        {/* Both grow with their text, so that none of what is approved is out of sight. */}
        <Textarea label="Subject" autosize {...input('subject')} />
        <Textarea label="Body" autosize minRows={8} {...input('body')} />
      </Stack>
    </Fieldset>
  );
}
