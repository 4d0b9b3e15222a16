export * from './certificate.ts';
export * from './clock.ts';
export * from './database.ts';
export * from './factories.ts';
export * from './ses-endpoint.ts';
export * from './smtp-server.ts';
export * from './whole-wedding.ts';
export * from './witness.ts';
