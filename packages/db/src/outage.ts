import pg from 'pg';

/** Shutting down, crashed, starting up, and the class of connection failures. */
const AWAY_STATES = /^(57P0[123]|08(?!P01)...)$/;
/** A fault in one query, unless it ends the connection: PgBouncer gives it to every failure. */
const PROTOCOL_VIOLATION = '08P01';
/** Disk full, and read-only, which is what a hosted database turns to when its disk is. */
const NO_ROOM_STATES = /^(53100|25006)$/;

// The driver's failures share no class, and a socket's look like any other socket's or file's.
const connectionFailures = new WeakSet<Error>();

export function markOutage(error: Error): Error {
  connectionFailures.add(error);
  return error;
}

/** Whether the database refused to save anything, though it may still be read. */
export function isOutOfRoom(error: Error): boolean {
  return error instanceof pg.DatabaseError && NO_ROOM_STATES.test(error.code ?? '');
}

/** Whether the database was out of reach or of room, so that the same request may succeed later. */
export function isOutage(error: Error): boolean {
  if (connectionFailures.has(error) || isOutOfRoom(error)) return true;
  if (error instanceof pg.DatabaseError) {
    const { code = '', severity } = error;
    return AWAY_STATES.test(code) || (code === PROTOCOL_VIOLATION && severity === 'FATAL');
  }
  return error.message === 'Client has encountered a connection error and is not queryable';
}
