export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // With `isolatedModules` in tsconfig.json this only transpiles. `npm run typecheck` checks the types.
  transform: { '\\.ts$': ['ts-jest', { useESM: true, diagnostics: false }] },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  testTimeout: 120_000,
  maxWorkers: '100%',
};
