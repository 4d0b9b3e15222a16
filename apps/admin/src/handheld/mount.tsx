// The frame of the desk and the door. They run on cheap phones, so they load no component kit.
import '../app/global.css';
import './handheld.css';
import { type Locale, roleHolds } from '@dawat/domain';
import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from '../api/query-client.ts';
import { SessionContext, sessionQuery } from '../api/session.ts';
import { Loaded } from './Loaded.tsx';
import { LanguageProvider, LanguageSwitch, useWords } from './language.tsx';
import { COMMON_WORDS } from './words.ts';

interface Props {
  titles: Record<Locale, string>;
  Screen: ComponentType;
  /** For a screen that comes before the sign-in. */
  isOpenToAnyone?: boolean;
}

export function mount(props: Props): void {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <LanguageProvider>
        <QueryClientProvider client={queryClient}>
          <Frame {...props} />
        </QueryClientProvider>
      </LanguageProvider>
    </StrictMode>,
  );
}

function Frame({ titles, Screen, isOpenToAnyone }: Props): ReactNode {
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
