#!/usr/bin/env node
import { ClusterError } from '@dawat/cluster';
import { NewerSchemaError } from '@dawat/db';
import { program } from 'commander';
import { doctor } from './doctor.ts';
import { CommandError } from './error.ts';
import { HELP } from './help.ts';
import { migrate } from './migrate.ts';
import { VERSION } from './paths.ts';
import { resetPassword } from './reset-password.ts';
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

program
  .command('doctor')
  .description('check the database, public address, mail and backups, and say how to mend each')
  .action(() => doctor(loadSettings()));

program
  .command('reset-password')
  .description('set a password, typed or from standard input; given none, make one and print it')
  .argument('<email>', 'the address that the person signs in with')
  .action((email: string) => resetPassword(loadSettings(), email));

await program.parseAsync().catch((error: unknown) => {
  const isExplained = [CommandError, ClusterError, NewerSchemaError].some(
    (kind) => error instanceof kind,
  );
  console.error(isExplained ? (error as Error).message : error);
  process.exit(1);
});
