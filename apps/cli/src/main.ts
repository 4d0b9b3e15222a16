#!/usr/bin/env node
import { ClusterError } from '@dawat/cluster';
import { NewerSchemaError } from '@dawat/db';
import { program } from 'commander';
import { CommandError } from './error.ts';
import { HELP } from './help.ts';
import { migrate } from './migrate.ts';
import { VERSION } from './paths.ts';
import { serve } from './serve.ts';
import { loadSettings } from './settings.ts';

program
  .name('dawat')
  .description('Invitations and RSVP for weddings, in English and Bangla.')
  .version(VERSION)
  .addHelpText('after', HELP)
  .showHelpAfterError('See dawat --help.');

program
  .command('start')
  .description('run the API, guest pages, admin and worker in one process')
  .action(() => serve(loadSettings(), { http: true }));

program
  .command('api')
  .description('run the API, guest pages and admin, beside other processes')
  .action(() => serve(loadSettings(), { http: true }));

program
  .command('worker')
  .description('send mail, beside other processes')
  .action(() => serve(loadSettings(), { http: false }));

program
  .command('migrate')
  .description('bring the database to the newest schema')
  .option('--down', 'undo one migration')
  .action((options: { down?: boolean }) => migrate(loadSettings(), options));

await program.parseAsync().catch((error: unknown) => {
  const isExplained = [CommandError, ClusterError, NewerSchemaError].some(
    (kind) => error instanceof kind,
  );
  console.error(isExplained ? (error as Error).message : error);
  process.exit(1);
});
