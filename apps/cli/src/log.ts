import { destination, type Logger, pino } from 'pino';

/** What waits while the log cannot be written. Later lines are dropped. */
const HELD_BYTES = 2 ** 20;

/** JSON lines, on standard output by default. A log on a full disk must not end the process. */
export function createLog(descriptor = 1): Logger {
  const stream = destination({ dest: descriptor, maxLength: HELD_BYTES }).on('error', () => {});
  return pino({ base: { pid: process.pid }, serializers: { err: describeError } }, stream);
}

/**
 * Where an error came from, without its message or details: those of a database or a mail server
 * quote the values at fault, which may be a guest's address or link.
 */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, constraint, syscall } = error as Error & Record<string, unknown>;
  const isFromOutside = code !== undefined;
  return {
    type: error.constructor.name,
    code,
    constraint,
    syscall,
    message: isFromOutside ? undefined : error.message,
    stack: error.stack?.match(/^ {4}at .*/gm)?.map((frame) => frame.trim()),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}
