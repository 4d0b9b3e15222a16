import pg from 'pg';

/** Shutting down, crashed, starting up, and the class of connection failures. */
const AWAY_STATES = /^(57P0[123]|08(?!P01)...)$/;

// The driver's failures share no class, and a socket's look like any other socket's or file's.
const connectionFailures = new WeakSet<Error>();

export function markOutage(error: Error): Error {
  connectionFailures.add(error);
  return error;
}

/** Whether the database was out of reach, so that the same request may succeed later. */
export function isOutage(error: Error): boolean {
  if (connectionFailures.has(error)) return true;
  if (error instanceof pg.DatabaseError) return AWAY_STATES.test(error.code ?? '');
  return error.message === 'Client has encountered a connection error and is not queryable';
}
