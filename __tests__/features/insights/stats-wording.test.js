import { pastFindings } from '../../../src/features/insights/outcomes.js';
import { findingsCsv } from '../../../src/features/insights/stats/csv.js';
import { statsOf } from '../../../src/features/insights/stats/figures.js';
import { statsText } from '../../../src/features/insights/stats/wording.js';
import { finding, NONE_LEFT_OUT, stored } from '../../harness/github-past.js';

const textOf = (reviews, format = 'text', leftOut = {}) =>
  statsText(statsOf(reviews, { ...NONE_LEFT_OUT, ...leftOut }), 'Title', format).replace(/ +/g, ' ');
const overridden = (reason) => stored([], { overrides: { ['c0ffee1'.padEnd(40, '0')]: { by: 'ann', reason } } });

describe('the text', () => {
  test('it has the withdrawn findings, and a row for each repository and month', () => {
    const text = textOf([stored([finding('fixed'), finding('withdrawn')], { spend: { a: 1.5 } })]);
    expect(text).toContain('with 2 findings: 1 fixed (50%), 0 dismissed, 1 withdrawn and 0 open');
    expect(text).toContain(
      '| PRs | findings | fixed | dismissed | withdrawn | open | merged while open | led to a fix |',
    );
    for (const name of ['acme/shop', '2026-01'])
      expect(text).toContain(`| ${name} | 1 | 2 | 1 | 0 | 1 | 0 | 0 | 50% | 0 | $1.50 |`);
    expect(text).not.toMatch(/\| proof|by an override|Not counted/);
  });

  test('proven findings get a table once there is one', () => {
    const text = textOf([stored([{ ...finding('fixed'), proof: { outcome: 'proven' } }, finding('dismissed')])]);
    expect(text).toContain('| proven | 1 | 1 | 0 | 0 | 0 | 0 | 100% |\n| others | 1 | 0 | 1 | 0 | 0 | 0 | 0% |');
  });

  test('overrides and unreadable repositories are named', () => {
    const unreadable_repositories = [{ repository: 'acme/api', reason: 'No access.' }];
    const text = textOf([overridden('Outage')], 'text', { unreadable_repositories });
    expect(text).toMatch(/1 override.*\n\n- acme\/shop, PR 1, c0ffee1, by ann: Outage\n/);
    expect(text).toContain('Not counted: acme/api. No access.');
  });

  test.each([
    ['text', ['\u001b', '\n# Big']],
    ['markdown', ['\u001b', '\n# Big', ' @team', '<img', '![x]']],
  ])("in %s, an override's reason is only words", (format, unwanted) => {
    const text = textOf([overridden('Ask @team <img src=x> ![x](x) \u001b[2J\n# Big')], format);
    expect(text).toContain('by ann: Ask');
    expect(unwanted.filter((each) => text.includes(each))).toEqual([]);
  });
});

describe('the CSV', () => {
  const HEADER = 'repository,pull,id,severity,category,state,file,summary,by,reason\n';
  const [ROW] = pastFindings(stored([finding('dismissed')]));
  const START = `acme/shop,1,${ROW.id},major,bug,dismissed,`;
  const withTexts = (text) => findingsCsv([{ ...ROW, file: text, summary: text, by: text, reason: text }]);
  const expected = (cell) => `${HEADER}${START}${Array(4).fill(cell).join(',')}\n`;

  test('it has a header, also with no finding, and one row a finding', () => {
    expect(findingsCsv([])).toBe(HEADER);
    expect(findingsCsv([ROW, ROW])).toBe(
      HEADER + `${START}src/checkout.js,${ROW.summary},maintainer,invoices keep their rate\n`.repeat(2),
    );
  });

  test.each([...'=+-@'])('no cell starts with %s, even after white space', (sign) => {
    for (const space of ['', ' ', '\t', '\r', '\r\n ', '\u00a0', '\ufeff'])
      expect(withTexts(`${space}${sign}SUM(A1)`)).toBe(expected(`'${sign}SUM(A1)`));
  });

  test.each([
    ['a,=1', '"a,=1"'],
    ['a;=1', '"a;=1"'],
    ['a",=1', '"a"",=1"'],
    ['a\n=1\t=2', 'a =1 =2'],
    ['\u0000=1', '\\u0000=1'],
  ])('%j stays one cell', (text, cell) => expect(withTexts(text)).toBe(expected(cell)));
});
