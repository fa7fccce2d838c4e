// Each test file loads the source afresh, so optimising it never pays: package.json starts these tests with --no-opt.
import all from './jest.config.js';

export default {
  ...all,
  testPathIgnorePatterns: ['/__tests__/(end-to-end|simulator|contracts/slow)/'],
  // A worker that has grown takes several times as long to start git.
  workerIdleMemoryLimit: '150MB',
  globals: { SHARE_OF_CASES: 0.2 },
};
