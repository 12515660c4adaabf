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
  maxWorkers: 2,
}
