import {
  fillMessage,
  holdsDetails,
  invalidFields,
  links,
  type MessageSources,
  type Messages,
  PANES,
  type Pane,
  type Refusal,
} from '@dawat/domain';
import type { JobToEnqueue, Link } from '@dawat/worker';
import { inPane, type SelectedGuest } from './recipients.ts';

export function writeJobs(
  publicUrl: string,
  batchId: string,
  recipients: (SelectedGuest & { link: Link })[],
  messages: Messages,
): JobToEnqueue[] {
  return recipients.map(({ name, link, locale, type, invitation_id, link_version }) => {
    const message = messages[locale]?.[type];
    if (!message) throw missingPanes(recipients, messages);
    return {
      idempotencyKey: `${invitation_id}:batch-${batchId}:email`,
      invitation: { id: invitation_id, linkVersion: link_version },
      token: link.token,
      locale,
      ...fillMessage(message, { name, link: links.invitation(publicUrl, link.page_token) }),
    };
  });
}

/** Only such a batch tells its guests of a change. */
export function allHoldDetails(
  sources: MessageSources,
  recipients: SelectedGuest[],
  messages: Messages,
): boolean {
  return (
    !sources.event.called_off_at &&
    panesOf(recipients).every(({ locale, type }) => {
      const message = messages[locale]?.[type];
      return message && holdsDetails(sources, locale, message);
    })
  );
}

function missingPanes(recipients: SelectedGuest[], messages: Messages): Refusal {
  const errors = panesOf(recipients)
    .filter(({ locale, type }) => !messages[locale]?.[type])
    .map(({ locale, type }) => ({
      field: `messages.${locale}.${type}`,
      message: 'This is required: some of the recipients have this language and invitation type.',
    }));
  return invalidFields(errors, 'missing_pane');
}

function panesOf(recipients: SelectedGuest[]): Pane[] {
  return PANES.filter((pane) => recipients.some(inPane(pane)));
}
