import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode } from '../api/client.ts';
import { useWords } from './language.tsx';
import { COMMON_WORDS } from './words.ts';

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const { words } = useWords(COMMON_WORDS);
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <p role="status">{words.loading}</p>;
  return (
    <>
      <Problem error={query.error} />
      <button type="button" onClick={() => query.refetch()}>
        {words.tryAgain}
      </button>
    </>
  );
}

export function Problem({ error }: { error: Error | null }): ReactNode {
  const { words } = useWords(COMMON_WORDS);
  if (!error) return null;
  const inOwnWords =
    (hasCode(error, 'unreachable') && words.unreachable) ||
    (hasCode(error, 'signed_out') && words.signedOut) ||
    (hasCode(error, 'forbidden') && words.forbidden);
  return (
    <p className="notice bad" role="alert">
      {inOwnWords || error.message}
    </p>
  );
}
