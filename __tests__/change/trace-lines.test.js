import { lineTracer, quoteDigestOf } from '../../src/change/trace-lines.js';

/** Follows the quoted lines through versions of a file. Each word stands for a line. */
function traced(quote, ...versions) {
  const [quoted, ...files] = [quote, ...versions].map((text) => text.split(' ').filter(Boolean));
  const first = files[0].indexOf(quoted[0]) + 1;
  let place = { first, last: first + quoted.length - 1, lines: 'intact' };
  for (const [index, after] of files.slice(1).entries())
    place = lineTracer(files[index], after)({ ...place, quoteDigest: quoteDigestOf(quoted) });
  return [place.first, place.lines];
}

test.each([
  ['left alone', ['a b BUG c d e'], [3, 'intact']],
  ['pushed down', ['x y a b BUG c d e'], [5, 'intact']],
  ['indented', ['a b \tBUG c d e'], [3, 'intact']],
  ['edited', ['x a b FIX c d e'], [4, 'edited']],
  ['moved', ['a b c d e BUG'], [6, 'intact']],
  ['copied above', ['BUG a b BUG c d e'], [4, 'intact']],
  ['copied below', ['a b BUG c BUG d e'], [3, 'intact']],
  ['edited and copied', ['a b FIX c d e BUG'], [3, 'edited']],
  ['copied, then deleted', ['a b BUG c d e BUG', 'a b c d e BUG'], [3, 'gone']],
  ['copied, then edited', ['a b BUG c d e BUG', 'a b FIX c d e BUG', 'x a b FIX c d e BUG'], [4, 'edited']],
  ['deleted', ['a b c d e'], [3, 'gone']],
  ['deleted with all the others', [''], [1, 'gone']],
  ['deleted for good', ['a b c d e', 'x a b c d e'], [4, 'gone']],
  ['edited and restored', ['a b FIX c d e', 'x a b BUG c d e'], [4, 'intact']],
  ['deleted and restored', ['a b c d e', 'a b BUG c d e'], [3, 'intact']],
])('a line that is %s', (_, versions, expected) => {
  expect(traced('BUG', 'a b BUG c d e', ...versions)).toEqual(expected);
});

test.each([
  ['pushed down', 'x a ONE TWO b c d', [3, 'intact']],
  ['moved', 'a b c d ONE TWO', [5, 'intact']],
  ['parted by a new line', 'a ONE x TWO b c d', [2, 'edited']],
  ['edited in part', 'a ONE FIX b c d', [2, 'edited']],
  ['deleted in part', 'a TWO b c d', [2, 'edited']],
])('two lines that are %s', (_, after, expected) => {
  expect(traced('ONE TWO', 'a ONE TWO b c d', after)).toEqual(expected);
});

test('without the old version, the nearest copy is taken', () => {
  const quoted = { first: 4, last: 4, lines: 'intact', quoteDigest: quoteDigestOf(['BUG']) };
  expect(lineTracer(undefined, ['BUG', 'a', 'b', 'c', 'BUG'])(quoted)).toEqual({ first: 5, last: 5, lines: 'intact' });
  expect(lineTracer(undefined, ['a', 'b'])(quoted)).toEqual({ first: 2, last: 2, lines: 'gone' });
});
