export { type AppOptions, buildApp } from './app.ts';
export type { Context } from './context.ts';
export { addSampleWedding } from './sample/sample-wedding.ts';
export { createOwner, hasOwner, issueSetupLink } from './setup/owner.ts';
