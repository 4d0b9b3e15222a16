import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const shared = {
  // Tests share no state but the database server, so files need not reload the modules.
  isolate: false,
  maxWorkers: Math.min(availableParallelism(), 4),
  globalSetup: ['packages/testing/src/global-setup.ts'],
  env: {
    TZ: 'UTC',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'core',
          include: ['{apps,packages}/*/src/**/*.test.{ts,tsx}', 'apps/e2e/processes/**/*.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          ...shared,
          name: 'browser',
          include: ['apps/e2e/browser/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
