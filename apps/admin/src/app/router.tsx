import type { ComponentType } from 'react';
import { createBrowserRouter, type RouteObject } from 'react-router';
import { Gate } from './Gate.tsx';

/** Each page is loaded when it is first visited. */
function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}

export const router = createBrowserRouter(
  [
    {
      Component: Gate,
      HydrateFallback: () => null,
      children: [
        page('guests', () => import('../pages/GuestsPage.tsx')),
        page('*', () => import('../pages/NotFoundPage.tsx')),
      ],
    },
  ],
  { basename: '/admin' },
);
