import { parseSince } from '../../src/cli/flags.js';

test('--since takes a date or an age, and nothing else', () => {
  expect(parseSince('2025-01-31')).toEqual(new Date('2025-01-31'));
  expect(parseSince('2 Weeks ago', Date.parse('2025-01-31'))).toEqual(new Date('2025-01-17'));
  for (const text of ['soon', '2025-02-30', '5', '']) expect(() => parseSince(text)).toThrow('must be a date');
});
