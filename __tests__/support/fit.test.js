import fc from 'fast-check';
import { fairShare, fitMarkdown } from '../../src/support/fit.js';
import { seeded } from '../harness/setup.js';

const LOG = 'debug: the basket was priced\n'.repeat(1000);

test.each([`\`\`\`\n${LOG}\`\`\``, LOG])('the answers between and below long logs are kept', (log) => {
  const text = fitMarkdown(
    `### Problem\n\nNegative.\n\n### Log\n\n${log}\n\n### Version\n\n4.17.2\n\n### Trace\n\n${log}\n\nOn Debian.`,
    2000,
  );
  expect(text).toMatch(/Negative[^]*\[…\][^]*4\.17\.2[^]*\[…\][^]*On Debian/);
});

test('a fenced log whose lines look like headings is cut as one', () => {
  const answer = 'I ran it on Debian, in the folder that the guide names. '.repeat(4);
  const log = '# Subtest: a basket is priced\nok 1\n'.repeat(150);
  expect(fitMarkdown(`### Log\n\n\`\`\`\n${log}\`\`\`\n\n### Steps\n\n${answer}`, 2000)).toContain(answer);
});

test('a text that fits stays as it is, and any other is cut to fit', () => {
  const texts = fc.array(fc.constantFrom('### a\n', '```\n', '😀'.repeat(30), 'word\n')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, fc.integer({ min: 40, max: 300 }), (text, limit) => {
      const fitted = fitMarkdown(text, limit);
      return text.length <= limit ? fitted === text : fitted.length <= limit && fitted.isWellFormed();
    }),
    seeded(300),
  );
});

test('one long form is cut only if all do not fit', () => {
  expect([fairShare([900, 10, 10], 1000), fairShare([2000, 10, 10], 1000)]).toEqual([Infinity, 980]);
});
