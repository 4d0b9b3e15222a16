import { Invalid } from './fields.ts';
import { LIMITS } from './limits.ts';
import { cleanLine } from './text.ts';

const ATOM = "[a-z0-9!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?';
// ASCII only, as SES requires. The domain needs a dot, which catches `rumi@gmail`.
const ADDRESS = new RegExp(`^${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+[a-z][a-z0-9-]*[a-z0-9]$`);

/** One e-mail address, in lower case so that equal addresses are equal strings. */
export function readEmail(typed: string): string | Invalid {
  const address = cleanLine(typed).toLowerCase();
  return address.length <= LIMITS.email && ADDRESS.test(address)
    ? address
    : new Invalid('This is not an e-mail address. It should look like name@example.com.');
}
