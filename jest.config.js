export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': '<rootDir>/scripts/jest-transform.cjs' },
  testEnvironment: '<rootDir>/scripts/jest-environment.cjs',
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  testTimeout: 120_000,
  maxWorkers: '100%',
};
