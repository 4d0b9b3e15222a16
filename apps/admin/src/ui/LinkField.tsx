import { ActionIcon, CopyButton, Group, TextInput } from '@mantine/core';
import { IconCheck, IconCopy, IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  url: string;
  /** Where "Open" leads, if not to the link itself. */
  previewUrl?: string;
}

export function LinkField({ label, url, previewUrl = url }: Props): ReactNode {
  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <TextInput
        label={label}
        value={url}
        readOnly
        flex={1}
        onFocus={(event) => event.target.select()}
      />
      {window.isSecureContext && (
        <CopyButton value={url}>
          {({ copied, copy }) => (
            <ActionIcon
              variant="default"
              size="input-sm"
              aria-label={copied ? 'Copied' : 'Copy link'}
              onClick={copy}
            >
              {copied ? <IconCheck size={18} /> : <IconCopy size={18} />}
            </ActionIcon>
          )}
        </CopyButton>
      )}
      <ActionIcon
        component="a"
        href={previewUrl}
        target="_blank"
        variant="default"
        size="input-sm"
        aria-label="Open in a new tab"
      >
        <IconExternalLink size={18} />
      </ActionIcon>
    </Group>
  );
}
