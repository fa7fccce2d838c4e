import { countMatches, scoresOf } from '../../src/eval/score.js';

const at = (line, end_line = null, more) => ({ file: 'a', side: 'new', line, end_line, ...more });

test('matches are overlaps, one to one, and as many as can be had', () => {
  expect(countMatches([at(1), at(1)], [at(1)])).toBe(1);
  expect(countMatches([at(1, 9), at(2)], [at(2), at(9, 5)])).toBe(2);
  expect(countMatches([at(1), at(2, null, { side: 'old' }), at(2, null, { file: 'b' })], [at(2)])).toBe(0);
  expect(scoresOf({ findings: 4, references: 6, matched: 3 })).toEqual({ precision: 0.75, recall: 0.5, f1: 0.6 });
  expect(scoresOf({ findings: 0, references: 0, matched: 0 })).toEqual({ precision: 0, recall: 0, f1: 0 });
});
