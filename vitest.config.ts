import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'scripts/**/*.test.*'],
    environment: 'node',
    // Real maps and real servers are slow on a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
