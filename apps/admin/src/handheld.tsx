// The pages for cheap phones. They load no component kit, and only their own screen.
import './app/global.css';
import './handheld/handheld.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/query-client.ts';
import { sessionQuery } from './api/session.ts';
import { Frame } from './handheld/Frame.tsx';
import { LanguageProvider } from './handheld/language.tsx';

const PAGES = {
  '/admin/desk': () => import('./desk/page.ts'),
  '/admin/door': () => import('./door/page.ts'),
  '/admin/join': () => import('./join/page.ts'),
};

// Asked for while the screen's code is on its way.
void queryClient.prefetchQuery(sessionQuery);

void PAGES[location.pathname as keyof typeof PAGES]().then(({ page }) =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <LanguageProvider>
        <QueryClientProvider client={queryClient}>
          <Frame {...page} />
        </QueryClientProvider>
      </LanguageProvider>
    </StrictMode>,
  ),
);
