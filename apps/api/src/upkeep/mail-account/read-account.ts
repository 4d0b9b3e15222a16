import { isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import {
  checkFields,
  cleanLine,
  type FieldError,
  Invalid,
  invalidFields,
  isBlank,
  isLoopback,
  type MailProvider,
  optional,
  presetAt,
  presetOf,
  type Rules,
  USUAL_SEND_RATE,
  valuesOrRefuse,
} from '@dawat/domain';
import {
  type AccountFields,
  type MailSettings,
  passwordFor,
  readMailbox,
  readRegion,
  readSender,
  type StoredAccount,
} from '@dawat/worker';
import type { AccountChanges } from './schemas.ts';

const RULES: Rules<AccountChanges> = {
  host: optional(readHost),
  user: optional(cleanLine),
  password: optional(readPassword),
  from: optional(readSender),
  region: optional(readRegion),
  endpoint: optional(readEndpoint),
  configuration_set: optional(cleanLine),
};

/** The account to store. What is left out stays as it was, unless the provider changes. */
export function readAccount(
  typed: AccountChanges,
  stored: StoredAccount | undefined,
  mail: MailSettings,
): { account: AccountFields; password: string | null } {
  const changes = valuesOrRefuse(checkFields(typed, RULES));
  const provider = changes.provider ?? stored?.provider;
  if (!provider) throw invalidFields([{ field: 'provider', message: 'Choose a mail service.' }]);
  const account = fillIn(provider, changes, stored?.provider === provider ? stored : undefined);
  // The environment's sender wins, and is stored only where the account would have none.
  account.mail_from ||= mail.from ?? '';

  const password = changes.password
    ? tidyPassword(changes.password, account)
    : stored && passwordFor(mail.secretKey, stored, account);
  const errors = missingFields(account, password, Boolean(stored?.username));
  if (errors.length > 0) throw invalidFields(errors);
  return { account, password: password ?? null };
}

function fillIn(
  provider: MailProvider,
  changes: AccountChanges,
  kept: StoredAccount | undefined,
): AccountFields {
  const given = <Value>(changed: Value | undefined, was: Value | undefined): Value | null =>
    (changed === undefined ? was : changed) ?? null;
  const isSes = provider === 'ses';
  const host = isSes ? null : (given(changes.host, kept?.host) ?? presetOf(provider)?.host ?? null);
  const preset = presetOf(provider) ?? presetAt(host ?? '');
  const username = given(changes.user, kept?.username);
  const isOwnAddress = !isSes && preset?.isUserAddress !== false;
  const ownAddress = isOwnAddress && !(readMailbox(username ?? '') instanceof Invalid) && username;
  // What suited one user at one server is no guide to another.
  const isSameServer = kept?.host === host;
  const isSameSender = !ownAddress || kept?.username === username;
  const usualCap = isSameServer ? kept?.daily_cap : preset?.dailyCap;
  return {
    provider,
    host,
    port: isSes ? null : (given(changes.port, kept?.port) ?? preset?.port ?? 587),
    region: isSes ? given(changes.region, kept?.region) : null,
    endpoint: isSes ? given(changes.endpoint, kept?.endpoint) : null,
    configuration_set: isSes ? given(changes.configuration_set, kept?.configuration_set) : null,
    username,
    mail_from: given(changes.from, isSameSender ? kept?.mail_from : undefined) || ownAddress || '',
    rate_per_second:
      changes.rate_per_second ??
      (isSameServer ? kept?.rate_per_second : preset?.ratePerSecond) ??
      USUAL_SEND_RATE,
    daily_cap: given(changes.daily_cap, usualCap) ?? preset?.dailyCap ?? null,
  };
}

/** These services' passwords hold no spaces. Another server's may, so its sign-in tries both. */
function tidyPassword(password: string, { provider, host }: AccountFields): string {
  const isKnown = provider !== 'smtp' || presetAt(host ?? '');
  return isKnown ? password.replace(/[\s\p{Cf}]/gu, '') : password;
}

function missingFields(
  { provider, host, region, username, mail_from }: AccountFields,
  password: string | undefined,
  hadPassword: boolean,
): FieldError[] {
  const isSes = provider === 'ses';
  const askForPassword = hadPassword
    ? 'Give the password again. A saved one is used only for the same user, server and port, and does not survive a move.'
    : 'Give the password.';
  const lacks = {
    host: !isSes && !host && "Give the mail server's name, such as smtp.example.com.",
    region: isSes && !region && 'Give the region, such as ap-south-1.',
    user: !username && (provider !== 'smtp' || password) && 'Give the name that signs in.',
    password: username && !password && askForPassword,
    from: !mail_from && 'Give the address that mail is sent from.',
  };
  return Object.entries(lacks).flatMap(([field, message]) => (message ? { field, message } : []));
}

function readHost(typed: string): string | Invalid {
  const line = cleanLine(typed);
  if (isIPv6(line) && !line.includes('%')) return line;
  const name = /[:/?#@\\]/.test(line) ? '' : domainToASCII(line);
  return /^[\w-]+(\.[\w-]+)*\.?$/.test(name)
    ? name
    : new Invalid("Give the server's name alone, such as smtp.example.com.");
}

function readPassword(typed: string): string | Invalid {
  const password = typed.replace(/[\r\n\t]/g, ' ');
  return isBlank(password) || /[\p{Cc}\p{Cs}]/u.test(password)
    ? new Invalid('This holds characters that no password has. Paste it again.')
    : password;
}

function readEndpoint(typed: string): string | Invalid {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  const isSafe = url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.href));
  return url && isSafe ? url.origin : new Invalid('Use an address that starts with https://.');
}
