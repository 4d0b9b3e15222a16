import { COMMAND } from './command-name.ts';
import { DEFAULT_DATA_DIR, MANUAL_DIR } from './paths.ts';

/** Follows the list of commands in `dawat --help`. */
export const HELP = `
To begin, run "${COMMAND} start" and open the link that it prints.
Until the owner switches to live, mail is rehearsed: nothing reaches a guest.

Settings come from the environment, then from .env in the current folder:
  PUBLIC_URL    where guests reach the site, such as https://wedding.example.com
  HOST, PORT    where to listen (127.0.0.1, 3000)
  DATABASE_URL  PostgreSQL 15 or later; without it, a private one runs in DATA_DIR
  DATA_DIR      ${DEFAULT_DATA_DIR}
  SMTP_URL      smtps://user:password@host:465, or SES_REGION for Amazon SES
  MAIL_FROM     the address that mail is sent from

The rest are in the manual: ${MANUAL_DIR}`;
