import { Invalid } from './fields.ts';
import { LIMITS } from './limits.ts';
import { cleanLine } from './text.ts';

const ATOM = "[a-z0-9!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?';
// ASCII only, as SES requires. The domain needs a dot, which catches `rumi@gmail`.
const ADDRESS = new RegExp(`^${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+[a-z][a-z0-9-]*[a-z0-9]$`);
// Its last label is in one script, so that a word typed right after `.com` is no part of it.
const WORLD_DOMAIN = /@(?=.*\P{ASCII})(?:[\p{L}\p{M}\d-]+\.)+(?:[a-z]+|[^\p{ASCII}\p{P}\s]+)$/u;

/** `@müller.example` as `@xn--mller-kva.example`, which is how mail reaches it. */
function inAscii(domain: string): string {
  try {
    return `@${new URL(`http://${domain.slice(1)}`).hostname}`;
  } catch {
    return domain;
  }
}

/** One e-mail address, in lower case so that equal addresses are equal strings. */
export function readEmail(typed: string): string | Invalid {
  const address = cleanLine(typed).toLowerCase().replace(WORLD_DOMAIN, inAscii);
  return address.length <= LIMITS.email && ADDRESS.test(address)
    ? address
    : new Invalid('This is not an e-mail address. It should look like name@example.com.');
}
