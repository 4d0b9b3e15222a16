import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function TemplateLink(): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      No list yet?{' '}
      <Anchor inherit underline="always" href="/api/admin/guest-template" download>
        Download a template
      </Anchor>{' '}
      to fill in.
    </Text>
  );
}
