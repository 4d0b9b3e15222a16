import { Invalid } from '@dawat/domain';
import { CommandError } from './error.ts';

type Rule<Value> = (text: string) => Value | Invalid;

/** Reads variables through rules, and gathers what is wrong so that one run names it all. */
export class Environment {
  private readonly problems: string[] = [];

  constructor(private readonly variables: NodeJS.ProcessEnv) {}

  /** An empty variable is an unset one, as compose files and `.env` templates leave them. */
  has(name: string): boolean {
    return Boolean(this.variables[name]?.trim());
  }

  read<Value>(name: string, rule: Rule<Value>): Value | undefined {
    if (!this.has(name)) return undefined;
    const value = rule(this.variables[name] ?? '');
    if (!(value instanceof Invalid)) return value;
    this.reject(name, value.message);
    return undefined;
  }

  reject(name: string, message: string): void {
    if (!this.problems.some((problem) => problem.startsWith(`${name}:`))) {
      this.problems.push(`${name}: ${message}`);
    }
  }

  assertValid(): void {
    if (this.problems.length > 0) throw new CommandError(this.problems.join('\n'));
  }
}

export const text: Rule<string> = (typed) => typed.trim();

export const flag: Rule<boolean> = (typed) => {
  const word = typed.trim().toLowerCase();
  if (['true', '1', 'false', '0'].includes(word)) return word === 'true' || word === '1';
  return new Invalid('Use true or false.');
};

export function wholeNumber(least: number, most: number): Rule<number> {
  return (typed) => {
    const number = Number(typed);
    return Number.isInteger(number) && number >= least && number <= most
      ? number
      : new Invalid(`Use a whole number from ${least} to ${most}.`);
  };
}

/** The message never repeats the value, which may hold a password. */
export function url(...schemes: string[]): Rule<string> {
  return (typed) => {
    const address = typed.trim();
    return URL.canParse(address) && schemes.some((scheme) => address.startsWith(`${scheme}://`))
      ? address
      : new Invalid(`Use a URL that starts with ${schemes.map((s) => `${s}://`).join(' or ')}.`);
  };
}
