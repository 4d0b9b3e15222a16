import { Button } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { createBrowserRouter, type RouteObject } from 'react-router';
import { queryClient } from '../api/query-client.ts';
import { sessionQuery } from '../api/session.ts';
import { weddingQuery } from '../api/wedding.ts';
import { Doorway } from '../ui/Doorway.tsx';
import { Gate } from './Gate.tsx';

/** Each page is loaded when it is first visited. */
function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}

/** Asks for what the gate needs while the first page's code is on its way. */
function askAhead(): void {
  void queryClient.prefetchQuery(sessionQuery);
  void queryClient.prefetchQuery(weddingQuery);
}

const signedIn = [
  page('', () => import('../pages/HomePage.tsx')),
  page('events', () => import('../pages/EventsPage.tsx')),
  page('events/new', () => import('../pages/NewEventPage.tsx')),
  page('events/:eventId', () => import('../pages/EventPage.tsx')),
  page('events/:eventId/dashboard', () => import('../pages/DashboardPage.tsx')),
  page('events/:eventId/duplicates', () => import('../pages/DuplicatesPage.tsx')),
  page('guests', () => import('../pages/GuestsPage.tsx')),
  page('guest-messages', () => import('../pages/GuestMessagesPage.tsx')),
  page('duplicates', () => import('../pages/DuplicatesPage.tsx')),
  page('deleted', () => import('../pages/DeletedPage.tsx')),
  page('send', () => import('../pages/SendPage.tsx')),
  page('batches', () => import('../pages/BatchesPage.tsx')),
  page('reminders', () => import('../pages/RemindersPage.tsx')),
  page('messages', () => import('../pages/MessagesPage.tsx')),
  page('suppressed', () => import('../pages/SuppressedPage.tsx')),
  page('outbox', () => import('../pages/OutboxPage.tsx')),
  page('audit', () => import('../pages/AuditPage.tsx')),
  page('team', () => import('../pages/TeamPage.tsx')),
  page('settings', () => import('../pages/SettingsPage.tsx')),
  page('go-live', () => import('../pages/GoLivePage.tsx')),
  page('maintenance', () => import('../pages/MaintenancePage.tsx')),
  page('account', () => import('../pages/AccountPage.tsx')),
  page('*', () => import('../pages/NotFoundPage.tsx')),
];

export const router = createBrowserRouter(
  [
    {
      ErrorBoundary: Crash,
      HydrateFallback: () => null,
      children: [
        page('setup', () => import('../pages/SetupPage.tsx')),
        page('forgot-password', () => import('../pages/ForgotPasswordPage.tsx')),
        page('new-password', () => import('../pages/NewPasswordPage.tsx')),
        { Component: Gate, loader: askAhead, shouldRevalidate: () => false, children: signedIn },
      ],
    },
  ],
  { basename: '/admin' },
);

/** Most often a screen's code could not be fetched: the network dropped, or Dawat was upgraded. */
function Crash(): ReactNode {
  return (
    <Doorway title="This screen did not load" description="Everything that you saved is safe.">
      <Button onClick={() => window.location.reload()}>Reload</Button>
    </Doorway>
  );
}
