export default {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.tools'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.cjs' },
  globalSetup: '<rootDir>/__tests__/support/kafka/each-run.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/after-each-file.ts'],
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  testTimeout: 120_000,
  // One more than a small runner has cores, since many tests wait for a timeout or a server.
  maxWorkers: 3,
  // A worker keeps the modules of each file that it has run, and the larger it is, the longer it takes to start a process.
  workerIdleMemoryLimit: '200MB',
}
