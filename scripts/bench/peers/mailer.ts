import { connect } from '@dawat/db';
import { fillMessage, type Locale, links, type Messages } from '@dawat/domain';
import { renderMail } from '@dawat/render';
import Fastify from 'fastify';
import { sql } from 'kysely';
import { createTransport } from 'nodemailer';
import { importPeer } from './install.ts';

export interface WorkerUtils {
  addJobs(jobs: { identifier: string; payload: object }[]): Promise<unknown>;
  migrate(): Promise<void>;
  release(): Promise<void>;
}

interface GraphileWorker {
  makeWorkerUtils(options: object): Promise<WorkerUtils>;
  run(options: object): Promise<unknown>;
  Logger: new (factory: () => () => void) => object;
}

export async function openGraphile(connectionString: string): Promise<{
  utils: WorkerUtils;
  work<Payload>(mail: (payload: Payload) => Promise<void>): Promise<unknown>;
}> {
  const { makeWorkerUtils, run, Logger } = await importPeer<GraphileWorker>('graphile-worker');
  const logger = new Logger(() => () => {});
  const utils = await makeWorkerUtils({ connectionString, logger });
  await utils.migrate();
  // As its performance page advises: jobs are fetched and completed in batches.
  const worker = {
    connectionString,
    concurrentJobs: 24,
    maxPoolSize: 25,
    localQueue: { size: 500 },
    completeJobBatchDelay: 0,
    failJobBatchDelay: 0,
  };
  return { utils, work: (mail) => run({ logger, taskList: { mail }, preset: { worker } }) };
}

// A program that does Dawat's send with Fastify, graphile-worker and nodemailer: the same guests,
// wording and HTML. It checks no suppression, shares no rate and keeps no record.

interface Mail {
  to: { name: string; address: string };
  locale: Locale;
  link: string;
  subject: string;
  body: string;
}

const { DATABASE_URL = '', SMTP_URL = '', PORT = '', WIRES = '' } = process.env;
const base = `http://127.0.0.1:${PORT}`;
const db = connect(DATABASE_URL);
const smtp = createTransport({
  host: '127.0.0.1',
  port: Number(new URL(SMTP_URL).port),
  pool: true,
  maxConnections: Number(WIRES),
  maxMessages: Number.POSITIVE_INFINITY,
});

const { utils, work } = await openGraphile(DATABASE_URL);
await work<Mail>(async ({ to, locale, link, subject, body }) => {
  const unsubscribeUrl = link.replace('/i/', '/u/');
  await smtp.sendMail({
    from: 'Nusrat & Tanvir <wedding@example.com>',
    to,
    subject,
    ...renderMail({
      locale,
      theme: 'crimson',
      subject,
      text: body,
      guestName: '',
      couple: 'Nusrat & Tanvir',
      pictureUrl: `${new URL(link).origin}/e/wedding/card-${locale}.jpg`,
      invitationUrl: link,
      unsubscribe: { url: unsubscribeUrl, from: 'event' },
    }),
    list: { unsubscribe: unsubscribeUrl, unsubscribePost: true },
  });
});

await Fastify()
  .post<{ Body: { guest_ids: string[]; messages: Messages } }>('/send', async ({ body }) => {
    const guests = await db
      .selectFrom('guest')
      .innerJoin('link_guest', 'link_guest.guest_id', 'guest.id')
      .select(['name', 'email', 'token', 'preferred_locale as locale', 'invitation_type as type'])
      .where(sql<boolean>`guest.id = any(${body.guest_ids}::uuid[])`)
      .execute();
    const jobs = guests.flatMap(({ name, email, token, locale, type }) => {
      const message = body.messages[locale]?.[type];
      if (!message || !email) return [];
      const link = links.invitation(base, token);
      const payload: Mail = {
        to: { name, address: email },
        locale,
        link,
        ...fillMessage(message, { name, link }),
      };
      return { identifier: 'mail', payload };
    });
    await utils.addJobs(jobs);
    return { queued: jobs.length };
  })
  .listen({ host: '127.0.0.1', port: Number(PORT) });
console.log('ready');
