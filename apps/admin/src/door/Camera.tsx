import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useWords } from '../handheld/language.tsx';
import type { Reading } from './queries.ts';
import { WORDS } from './words.ts';

export function Camera({ onRead }: { onRead(reading: Reading): void }): ReactNode {
  const { words } = useWords(WORDS);
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    import('./read-codes.ts')
      .then(({ readCodes }) => video.current && readCodes(video.current, onRead, stop.signal))
      .catch(() => stop.signal.aborted || setFailed(true));
    return () => stop.abort();
  }, [onRead]);

  if (!hasFailed) return <video ref={video} aria-label={words.camera} muted playsInline />;
  return (
    <p className="notice bad" role="alert">
      {isSecureContext ? words.noCamera : words.needsHttps}
    </p>
  );
}
