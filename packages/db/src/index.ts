export * from './connection.ts';
export * from './migrator.ts';
export { prepare } from './prepared.ts';
export type { DB as Tables } from './tables.ts';
export * from './tokens.ts';
