import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrapOrNull } from '../api/client.ts';
import { sessionQuery } from '../api/session.ts';
import { WORKPLACES } from '../api/workplace.ts';
import { Loaded } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { JoinForm } from './JoinForm.tsx';
import { JOIN_WORDS } from './words.ts';

export function Join(): ReactNode {
  const { words } = useWords(JOIN_WORDS);
  const token = window.location.hash.slice(1);
  const session = useQuery(sessionQuery).data;
  const query = useQuery({
    queryKey: ['join'],
    queryFn: () =>
      unwrapOrNull(api.POST('/api/join/preview', { body: { token } }), 'join_link_spent'),
  });
  return (
    <Loaded query={query}>
      {(offer) => {
        if (offer) return <JoinForm token={token} offer={offer} isSignedIn={Boolean(session)} />;
        // People come back by the link in their chat.
        return session ? (
          <a className="button primary" href={WORKPLACES[session.user.role]}>
            {words.carryOn}
          </a>
        ) : (
          <p className="notice">{words.spent}</p>
        );
      }}
    </Loaded>
  );
}
