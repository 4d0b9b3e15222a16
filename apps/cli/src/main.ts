#!/usr/bin/env -S MALLOC_TRIM_THRESHOLD_=2000000 node --max-semi-space-size=8 --heap-growing-percent=25 --expose-gc
// For a server of 512 MB. Left alone, Node sizes its young heap by the machine and lets the old one
// grow fourfold between collections, and glibc keeps the large blocks of pictures and passwords.
import { ClusterError } from '@dawat/cluster';
import { isOutage, NewerSchemaError } from '@dawat/db';
import { program } from 'commander';
import { backup } from './backups/backup.ts';
import { type RestoreOptions, restore } from './backups/restore.ts';
import { COMMAND } from './command-name.ts';
import { doctor } from './doctor.ts';
import { CommandError } from './error.ts';
import { HELP } from './help.ts';
import { migrate } from './migrate.ts';
import { VERSION } from './paths.ts';
import { resetPassword } from './reset-password.ts';
import { serve } from './serve.ts';
import { loadSettings } from './settings.ts';

program
  .name(COMMAND)
  .description('Invitations and RSVP for weddings, in English and Bangla.')
  .version(VERSION)
  .addHelpText('after', HELP)
  .showHelpAfterError(`See ${COMMAND} --help.`);

program
  .command('start')
  .description('run the API, guest pages, admin and worker in one process')
  .action(() => serve(loadSettings(), 'start'));

program
  .command('api')
  .description('run the API, guest pages and admin, beside other processes')
  .action(() => serve(loadSettings(), 'api'));

program
  .command('worker')
  .description('send mail, beside other processes')
  .option('--healthz', 'also answer /healthz, on HOST and PORT')
  .action((options: { healthz?: boolean }) => serve(loadSettings(), 'worker', options));

program
  .command('migrate')
  .description('bring the database to the newest schema')
  .option('--down', 'undo one migration')
  .action((options: { down?: boolean }) => migrate(loadSettings(), options));

program
  .command('doctor')
  .description('check the site, database, disk, mail and backups, and say how to mend each')
  .action(() => doctor(loadSettings()));

program
  .command('reset-password')
  .description('set a password, typed or from standard input; given none, make one and print it')
  .argument('<email>', 'the address that the person signs in with')
  .action((email: string) => resetPassword(loadSettings(), email));

program
  .command('backup')
  .description('write everything to one file, while Dawat runs')
  .argument('<file>', 'the file to write, such as wedding.sql.gz')
  .action((file: string) => backup(loadSettings(), file));

program
  .command('restore')
  .description('go back to a backup, while Dawat is stopped')
  .argument('<file>', 'a backup, such as wedding.sql.gz')
  .option('--replace', 'replace the present wedding without asking')
  .option('--keep-deleted', 'do not bring back guests and events deleted since the backup')
  .option('--undo-contacts', "give guests the backup's phones and e-mail addresses again")
  .option('--undo-erasure', 'bring back the guests who were erased since')
  .action((file: string, options: RestoreOptions) => restore(loadSettings(), file, options));

await program.parseAsync().catch((error: unknown) => {
  const isExplained = [CommandError, ClusterError, NewerSchemaError].some(
    (kind) => error instanceof kind,
  );
  if (isExplained) console.error((error as Error).message);
  else if (isOutage(error as Error))
    console.error('Dawat lost the connection to the database. Try again.');
  else console.error(error);
  process.exit(1);
});
