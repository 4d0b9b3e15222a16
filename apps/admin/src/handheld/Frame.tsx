import { type Locale, roleHolds } from '@dawat/domain';
import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { SessionContext, sessionQuery } from '../api/session.ts';
import { Loaded } from './Loaded.tsx';
import { LanguageSwitch, useWords } from './language.tsx';
import { COMMON_WORDS } from './words.ts';

export interface HandheldPage {
  titles: Record<Locale, string>;
  Screen: ComponentType;
  /** For a screen that comes before the sign-in. */
  isOpenToAnyone?: boolean;
}

export function Frame({ titles, Screen, isOpenToAnyone }: HandheldPage): ReactNode {
  const { words, locale } = useWords(COMMON_WORDS);
  const query = useQuery(sessionQuery);
  return (
    <>
      <title>{`${titles[locale]} · Dawat`}</title>
      <header>
        <h1>{titles[locale]}</h1>
        {query.data && roleHolds(query.data.user.role, 'wedding.view') && (
          <a href="/admin/">{words.admin}</a>
        )}
        <LanguageSwitch />
      </header>
      <main>
        <Loaded query={query}>
          {(session) =>
            session || isOpenToAnyone ? (
              <SessionContext value={session}>
                <Screen />
              </SessionContext>
            ) : (
              <p className="notice">
                {words.signedOut} <a href="/admin/">{words.signIn}</a>
              </p>
            )
          }
        </Loaded>
      </main>
    </>
  );
}
