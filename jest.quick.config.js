import all from './jest.config.js';

export default {
  ...all,
  testPathIgnorePatterns: ['/__tests__/(end-to-end|simulator|contracts/slow)/'],
  globals: { SHARE_OF_CASES: 0.2 },
};
