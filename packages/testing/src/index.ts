export * from './clock.ts';
export * from './database.ts';
export * from './factories.ts';
export * from './smtp-server.ts';
