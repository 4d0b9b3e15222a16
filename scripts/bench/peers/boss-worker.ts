// A pg-boss worker that takes a job and never finishes it. With FIRST set, it also queues that job.
import { importPeer } from './install.ts';

interface Boss {
  start(): Promise<unknown>;
  createQueue(name: string, options: object): Promise<unknown>;
  send(name: string, data: object): Promise<unknown>;
  work(name: string, options: object, handler: () => Promise<void>): Promise<unknown>;
}

const { PgBoss } = await importPeer<{ PgBoss: new (options: object) => Boss }>('pg-boss');
const boss = new PgBoss({ connectionString: process.env.DATABASE_URL, schema: process.env.SCHEMA });
await boss.start();
// The shortest heartbeat that it allows.
await boss.createQueue('mail', { heartbeatSeconds: 10, retryLimit: 2 });
if (process.env.FIRST) await boss.send('mail', {});
await boss.work(
  'mail',
  { pollingIntervalSeconds: 0.5 },
  () => new Promise(() => console.log('took')),
);
console.log('ready');
