import { Box } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { Event } from '../../../api/events.ts';

const PHONE_WIDTH = 390;

interface Props {
  title: string;
  url: string;
  /** The page is loaded again when this changes. */
  event: Event;
  /** In the phone's own pixels. */
  height: number;
  onLoad?: (page: Document) => void;
}

/** A page laid out as on a phone, and scaled to the room that it is given. */
export function PhoneFrame({ title, url, event, height, onLoad }: Props): ReactNode {
  const { ref, width } = useElementSize();
  // The URL names the theme, so choosing one changes no page.
  const version = JSON.stringify({ ...event, theme: null });
  return (
    <Box ref={ref} pos="relative" bg="gray.2" style={{ aspectRatio: PHONE_WIDTH / height }}>
      <iframe
        // A new frame for each page, since a reloaded one adds to the browser's history.
        key={url + version}
        title={title}
        src={url}
        width={PHONE_WIDTH}
        height={height}
        onLoad={({ currentTarget: { contentDocument } }) =>
          contentDocument && onLoad?.(contentDocument)
        }
        style={{
          position: 'absolute',
          left: 0,
          border: 0,
          transform: `scale(${width / PHONE_WIDTH})`,
          transformOrigin: '0 0',
        }}
      />
    </Box>
  );
}
