import {
  checkMessage,
  checkMessages,
  INVITATION_TYPES,
  JOB_REASONS,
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
import { type Addressees, nounOf } from './addressees.ts';
import { MailPreview } from './MailPreview.tsx';
import type { Composition } from './queries.ts';
import { countReached, RecipientSummary } from './RecipientSummary.tsx';
import { SendBar } from './SendBar.tsx';
import type { Draft } from './use-draft.ts';
import { useQuestion } from './use-question.ts';
import { useWording } from './use-wording.ts';
import { WordingNote } from './WordingNote.tsx';

interface Props {
  addressees: Addressees;
  composition: Composition;
  /** The composition is still that of an earlier choice. */
  isReading: boolean;
  draft: Draft;
  onNarrow: (ids: string[]) => void;
  onRecorded: (batchId: string) => void;
}

export function Composer(props: Props): ReactNode {
  const { addressees, composition, isReading, draft } = props;
  const { single } = addressees;
  const wording = useWording(composition, draft, Boolean(single));
  const { messages } = wording;
  const locales = LOCALES.filter((each) => messages[each]);
  const [chosen, setLocale] = useState<Locale>();
  const locale = locales.find((each) => each === chosen) ?? locales[0] ?? 'en';
  const faulty = locales.filter(
    (each) => checkMessages({ [each]: messages[each] }).errors.length > 0,
  );
  const panes = composition.panes.filter((pane) => pane.locale === locale);

  const repeats = new Set(composition.repeat_ids);
  const onLeaveOutRepeats =
    repeats.size > 0 && repeats.size < countReached(composition)
      ? () => props.onNarrow(addressees.ids.filter((id) => !repeats.has(id)))
      : undefined;
  const question = useQuestion({
    addressees,
    composition: isReading ? undefined : composition,
    draft,
    wording,
    onLeaveOutRepeats,
  });

  return (
    <Stack>
      <RecipientSummary {...{ addressees, composition, onLeaveOutRepeats }} />
      {locales.length > 0 && <WordingNote wording={wording} draft={draft} />}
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
        {INVITATION_TYPES.map((type) => {
          const message = messages[locale]?.[type];
          return (
            message && (
              <MessagePane
                key={`${locale}.${type}`}
                pane={{ locale, type }}
                readers={countOf(
                  panes.find((pane) => pane.type === type)?.recipients ?? 0,
                  nounOf(addressees),
                )}
                message={message}
                onChange={(edited) => wording.edit({ locale, type }, edited)}
              />
            )
          );
        })}
      </SimpleGrid>
      {locales.length > 0 && (
        <Text size="sm" c="dimmed">
          <code>{'{guest_name}'}</code> and <code>{'{invitation_link}'}</code> become each guest's
          own.{!addressees.eventId && ' Their events are added by the link, as the preview shows.'}
        </Text>
      )}
      <MailPreview
        key={locale}
        about={addressees}
        composition={composition}
        isReading={isReading}
        panes={panes}
        messages={messages}
      />
      <SendBar
        addressees={addressees}
        messages={messages}
        composition={composition}
        isReading={isReading}
        question={question}
        obstacle={obstacleToSending(composition, faulty)}
        onRecorded={(batchId) => {
          if (wording.isDrafted) wording.dropDraft();
          props.onRecorded(batchId);
        }}
      />
    </Stack>
  );
}

const WHY_NOT = {
  ...WHY_NO_MAIL,
  unlisted: 'They are not on the list for these events.',
  already_answered: JOB_REASONS.already_answered,
};

function obstacleToSending(composition: Composition, faulty: Locale[]): string | undefined {
  const [only] = composition.left_out;
  if (composition.selected === 1 && only) return WHY_NOT[only.reason];
  if (countReached(composition) === 0) return 'None of them can be sent this e-mail.';
  const languages = faulty.map((locale) => LOCALE_LABELS[locale]).join(' and ');
  return languages ? `Correct the ${languages} wording first.` : undefined;
}

interface MessagePaneProps {
  pane: Pane;
  readers: string;
  message: Message;
  onChange: (message: Message) => void;
}

function MessagePane({ pane, readers, message, onChange }: MessagePaneProps): ReactNode {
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
    <Fieldset legend={`${TYPE_LABELS[pane.type]} · ${readers}`} p="sm" miw={0}>
      <Stack gap="xs">
        {/* Both grow with their text, so that none of what is approved is out of sight. */}
        <Textarea label="Subject" autosize {...input('subject')} />
        <Textarea label="Body" autosize minRows={8} {...input('body')} />
      </Stack>
    </Fieldset>
  );
}
