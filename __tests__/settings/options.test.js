import { readOptions } from '../../src/settings/options.js';

const read = (given) => readOptions((name) => given[name]);

test('inputs are read as people type them', () => {
  expect(read({ 'fail-on': ' Major\r\n', 'dry-run': 'True', 'timeout-minutes': '.5', 'max-turns': '' })).toMatchObject({
    failOn: 'major',
    dryRun: true,
    timeoutMinutes: 0.5,
    maxTurns: 30,
  });
});

test.each([
  ['max-budget-usd', '0'],
  ['max-budget-usd', '1,50'],
  ['max-budget-usd', 'Infinity'],
  ['max-turns', '2.5'],
  ['timeout-minutes', '99999999'],
  ['fail-on', 'nit'],
  ['dry-run', 'maybe'],
  ['effort', 'huge'],
  ['model', '--dangerously-skip-permissions'],
  ['allowed-tools', 'Read(src/**)'],
  ['allowed-tools', 'WebFetch'],
  ['allowed-tools', 'Bash'],
  ['allowed-tools', 'mcp__repo__write'],
])('%s: %s is refused by name', (name, value) => {
  expect(() => read({ [name]: value })).toThrow(name);
  expect(() => read({ [name]: value })).toThrow(value);
});
