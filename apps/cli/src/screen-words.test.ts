import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

/** Where the words come from that the admin, the desk, the door, guest pages and paper show. */
const SOURCES = [
  'apps/admin/src',
  'apps/api/src',
  ...['api-client', 'domain', 'guest-files', 'render', 'worker'].map(
    (one) => `packages/${one}/src`,
  ),
];

/** Their words reach a terminal, a log or Amazon, and no screen. */
const NOT_FOR_SCREENS = [
  'apps/api/src/messages/feedback/sns.ts',
  'apps/api/src/upkeep/checks/site.ts',
  'packages/api-client/src/schema.ts',
  'packages/worker/src/transports/open-transport.ts',
];

/** Every variable that Dawat reads, with either kind of mail account. */
function listSettings() {
  const names = new Set();
  const database = { DATABASE_URL: 'postgres://127.0.0.1/dawat', DRY_RUN: 'true' };
  const ses = { SES_REGION: 'ap-south-1', AWS_ACCESS_KEY_ID: 'a', AWS_SECRET_ACCESS_KEY: 'b' };
  for (const variables of [{}, { ...database, ...ses }]) {
    readSettings(new Proxy(variables, { get: (all, name) => names.add(name) && all[name] }));
  }
  return [...names];
}

/** A screen may say "fixed by" a name. A name alone in quotes is the value for those words. */
function namesIn(source, settings) {
  const words = source.replace(/\/\*[\s\S]*?\*\/|(^|\s)\/\/.*|'[A-Z_]+'|fixed by [A-Z_]+/g, '');
  return settings.filter((name) => new RegExp(`\\b${name}\\b`).test(words));
}

test('a setting is found in a sentence, unless it says what is fixed', () => {
  const source =
    "// PUBLIC_URL\nconst fixedBy = 'DRY_RUN';\n<p>Set SMTP_URL first. It is fixed by MAIL_FROM.</p>";
  expect(namesIn(source, listSettings())).toEqual(['SMTP_URL']);
});

test('no words for a screen name an environment variable', () => {
  const settings = listSettings();
  const found = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  )
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing\//.test(file))
    .filter((file) => !NOT_FOR_SCREENS.includes(file))
    .flatMap((file) =>
      namesIn(readFileSync(file, 'utf8'), settings).map((name) => `${file}: ${name}`),
    );
  expect(found).toEqual([]);
});
