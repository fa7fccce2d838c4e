import { splitIds } from '../../../src/pull/commands/ids.js';

test.each([
  ['finding pm-6cf2965cb28c only that', true],
  ['6cf2965cb28c only that', true],
  ['same as pm-6cf2965cb28c', false],
  ['pm-76e8ac30e76c see pm-6cf2965cb28c', false],
])('"%s" may mean another finding: %s', (words, mistyped) => {
  expect(splitIds(words).mistyped).toBe(mistyped);
});
