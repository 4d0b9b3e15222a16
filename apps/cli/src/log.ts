import { type Logger, pino } from 'pino';

/** JSON lines on standard output. */
export function createLog(): Logger {
  return pino({ base: { pid: process.pid }, serializers: { err: describeError } });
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
