import { createInterface } from 'node:readline';
import { setForgottenPassword } from '@dawat/api';
import { newToken, pendingMigrations } from '@dawat/db';
import { Refusal, systemClock } from '@dawat/domain';
import { COMMAND } from './command-name.ts';
import { openExistingDatabase } from './database.ts';
import { CommandError } from './error.ts';
import type { Settings } from './settings.ts';

export async function resetPassword(settings: Settings, email: string): Promise<void> {
  const given = await readNewPassword();
  const password = given || newToken();
  const { db, close } = await openExistingDatabase(settings);
  try {
    if ((await pendingMigrations(db)).length > 0) {
      throw new CommandError(
        `The database is empty or out of date. Check DATABASE_URL or DATA_DIR, or run "${COMMAND} migrate".`,
      );
    }
    await setForgottenPassword({ db, clock: systemClock }, email, password);
  } catch (error) {
    throw error instanceof Refusal ? new CommandError((error.errors[0] ?? error).message) : error;
  } finally {
    await close();
  }
  console.log('The password is reset, and every device is signed out.');
  if (!given) console.log(`New password: ${password}`);
}

/** One line. A terminal is asked twice, and shows nothing, since the reader has no output. */
async function readNewPassword(): Promise<string> {
  const { stdin, stderr } = process;
  const reader = createInterface({ input: stdin, terminal: stdin.isTTY, historySize: 0 });
  // Unheard, Ctrl-C would read as an empty answer, and reset the password.
  reader.on('SIGINT', () => process.exit(130));
  const lines = reader[Symbol.asyncIterator]();

  async function ask(question: string): Promise<string> {
    stderr.write(question);
    const { done, value } = await lines.next();
    stderr.write('\n');
    if (done) throw new CommandError('Nothing was changed.');
    return value;
  }

  try {
    if (!stdin.isTTY) return (await lines.next()).value ?? '';
    const password = await ask('New password (or Enter to have one made): ');
    if (password && password !== (await ask('Again: '))) {
      throw new CommandError('The two differ. Nothing was changed.');
    }
    return password;
  } finally {
    reader.close();
  }
}
