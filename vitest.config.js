import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{api,cli,setup}/**/*.test.js'],
    globalSetup: 'tests/setup/support/watch-dist.js',
    // By default one core is left free, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The tests import the built package by its own name, as Node resolves it for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
