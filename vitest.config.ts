import { defineConfig } from 'vitest/config';

// The "workspace" condition resolves the workspace's packages to their sources.
const conditions = ['workspace', 'node'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    projects: [
      // These replace no module, so their files can share what they import.
      {
        extends: true,
        test: { name: 'engine', include: ['packages/engine/test/**/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'hosts',
          include: ['packages/!(engine)/test/**/*.test.ts'],
          isolate: false,
          setupFiles: ['scripts/scratch/setup.ts'],
        },
      },
      { extends: true, test: { name: 'scripts', include: ['{scripts,bench}/**/*.test.ts'] } },
    ],
    setupFiles: ['packages/engine/test/setup.ts'],
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    // Generous: no test measures time, and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
