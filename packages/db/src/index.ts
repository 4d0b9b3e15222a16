export * from './connection.ts';
export { loadDump } from './load-dump.ts';
export * from './locks.ts';
export * from './migrator.ts';
export { isOutage } from './outage.ts';
export { prepare } from './prepared.ts';
export type { DB as Tables } from './tables.ts';
export { textArray } from './text-array.ts';
export * from './tokens.ts';
