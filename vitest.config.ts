import { defineConfig, type Plugin } from 'vitest/config';

/** The browser tests render the components. Unit tests only hand them on, and loading them takes seconds. */
const withoutComponents: Plugin = {
  name: 'without-components',
  enforce: 'pre',
  load: (id) => (id.endsWith('.tsx') ? 'export {};' : undefined),
};

const ALL = ['src/**/*.test.ts', 'scripts/**/*.test.*'];
/** These keep state in their modules or change the process's environment, so each file needs a fresh process. */
const STATEFUL = [
  'src/{app,cli/bridge,editor,features,platform,ui}/**/*.test.ts',
  'src/render/imageStore.test.ts',
];

export default defineConfig({
  plugins: [withoutComponents],
  test: {
    environment: 'node',
    // Tests against game servers mostly wait, and a third worker fills those gaps on two cores.
    maxWorkers: '150%',
    // Real maps and real servers are slow on a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'shared', include: ALL, exclude: STATEFUL, isolate: false } },
      { extends: true, test: { name: 'isolated', include: STATEFUL } },
    ],
  },
});
