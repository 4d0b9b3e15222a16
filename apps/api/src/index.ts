export { setForgottenPassword } from './account/password.ts';
export { type AppOptions, buildApp } from './app.ts';
export { recordAudit } from './audit/record.ts';
export type { Context } from './context.ts';
export { runChecks } from './doctor/run-checks.ts';
export { checkSite } from './doctor/site.ts';
export { buildHealthApp } from './http/health.ts';
export { addSampleWedding } from './sample/sample-wedding.ts';
export { createOwner, hasOwner, issueSetupLink } from './setup/owner.ts';
