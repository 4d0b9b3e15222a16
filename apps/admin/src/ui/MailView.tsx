import banglaFont from '@fontsource/noto-sans-bengali/files/noto-sans-bengali-bengali-400-normal.woff2';
import { Paper, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';

// Mail relies on the reader's fonts, and this machine may have none for Bangla.
const FALLBACK_FONT = `<style>@font-face { font-family: 'Noto Serif Bengali';
  src: local('Noto Serif Bengali'), url(${banglaFont}) }</style>`;

interface Props {
  to: string;
  mail: { subject: string; html: string };
  /** Off in a preview, where a click would count as the guest's own visit. */
  linksWork?: boolean;
}

/** The admin may be open at another address than guests are given, and loads only its own pictures. */
function withLocalPicture(html: string): string {
  return html.replace(/(?<=<img src=")https?:\/\/[^/"]+/, '');
}

/** A finished mail, in a frame that must never allow scripts. Its links aim at a new tab. */
export function MailView({ to, mail, linksWork }: Props): ReactNode {
  const [height, setHeight] = useState(400);
  return (
    <Paper withBorder style={{ overflow: 'hidden', overflowWrap: 'anywhere' }}>
      <Text px="sm" pt="xs" fw={600}>
        {mail.subject}
      </Text>
      <Text px="sm" pb="xs" size="sm" c="dimmed">
        To {to}
      </Text>
      <iframe
        // A new frame for each mail, since a reloaded one adds to the browser's history.
        key={mail.html}
        title="The mail"
        onLoad={({ currentTarget }) =>
          setHeight(currentTarget.contentDocument?.body.offsetHeight || height)
        }
        sandbox={`allow-same-origin ${linksWork ? 'allow-popups allow-popups-to-escape-sandbox' : ''}`}
        srcDoc={`${withLocalPicture(mail.html)}<base target="_blank">${FALLBACK_FONT}`}
        style={{ display: 'block', width: '100%', height, border: 0 }}
      />
    </Paper>
  );
}
