// Writes the OpenAPI document to the given file. No query runs, so no database is needed.
import { writeFileSync } from 'node:fs';
import { buildApp } from '@dawat/api';
import { connect } from '@dawat/db';
import { systemClock } from '@dawat/domain';
import { DEFAULT_MAIL_SETTINGS } from '@dawat/worker';
import { pino } from 'pino';

const [outFile] = process.argv.slice(2);
if (!outFile) throw new Error('Name the file to write.');

const app = await buildApp(
  {
    db: connect(''),
    clock: systemClock,
    publicUrl: 'http://localhost',
    command: 'dawat',
    mail: { ...DEFAULT_MAIL_SETTINGS, secretKey: { find: () => undefined, findOrMake: () => '' } },
  },
  { log: pino({ level: 'silent' }) },
);
const document: unknown = (await app.inject('/api/openapi.json')).json();
writeFileSync(outFile, `${JSON.stringify(document, null, 2)}\n`);
await app.close();
