import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/browser/support/chromium.js';

// A test's page is closed before V8's last compiler for JavaScript has earned back its own time.
const launchOptions = {
  ...chromiumOptions,
  args: [...chromiumOptions.args, '--js-flags=--no-turbofan'],
};

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.js',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: { launchOptions, viewport: { width: 360, height: 740 } },
});
