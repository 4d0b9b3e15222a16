import { fillMessage, type Locale, links, type Message, type Themed } from '@dawat/domain';
import { finishMail } from '@dawat/worker';
import type { Preview } from './schemas.ts';

/** The mail as this reader would get it. An unsubscribe token is made only when one is sent. */
export function previewFor(
  publicUrl: string,
  event: Themed,
  { name, token, locale }: { name: string; token: string; locale: Locale },
  message: Message,
): Preview {
  const link = links.invitation(publicUrl, token);
  const mail = finishMail({
    event,
    locale,
    ...fillMessage(message, { name, link }),
    invitationUrl: link,
    unsubscribeUrl: links.unsubscribe(publicUrl, 'preview'),
  });
  return { to_name: name, ...mail };
}
