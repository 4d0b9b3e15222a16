export { type AppOptions, buildApp } from './app.ts';
export { recordAudit } from './core/audit.ts';
export type { Context } from './core/context.ts';
export { buildHealthApp } from './core/http/health.ts';
export { setForgottenPassword } from './team/sign-in/change-password.ts';
export { createOwner, hasOwner, issueSetupLink } from './team/sign-in/first-run.ts';
export { runChecks } from './upkeep/checks/run-checks.ts';
export { checkSite } from './upkeep/checks/site.ts';
export { addSampleWedding } from './upkeep/sample/sample-wedding.ts';
