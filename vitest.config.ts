import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const withStores = (name: string, include: string): TestProjectInlineConfiguration => ({
  extends: true,
  test: {
    name,
    include: [include],
    setupFiles: 'test/support/clean-stores.ts',
    globalSetup: 'test/support/services.ts',
  },
});

export default defineConfig({
  // Otherwise the sources load graphql's ES build, and the libraries its CommonJS one.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    // Each needs a Neo4j of its own, as a database has one active embedder.
    maxWorkers: 2,
    // Loading the code and the models anew would take each file seconds.
    isolate: false,
    // The first test to dream on a database waits for Neo4j to plan some hundreds of statements.
    testTimeout: 480_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 90_000, interval: 100 } },
    projects: [
      { extends: true, test: { name: 'core', include: ['test/core/*.test.ts'] } },
      withStores('stores', 'test/{api,stores,processes,explorer}/*.test.ts'),
      // Each of these starts a Neo4j of its own, or installs the package.
      withStores('release', 'test/release/*.test.ts'),
    ],
  },
});
