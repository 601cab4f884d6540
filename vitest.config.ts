import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'scripts/**/*.test.*'],
    environment: 'node',
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Real maps and real servers are slow on a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
