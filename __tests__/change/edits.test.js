import fc from 'fast-check';
import { applyEdits, editsOverlap, RefusedEdit } from '../../src/change/edits.js';
import { seeded } from '../harness/setup.js';

const edit = (old, text, file = 'a.txt') => ({ file, old, new: text });
const applied = (content, ...edits) => applyEdits(edits, new Map([['a.txt', Buffer.from(content)]]));
const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['a word', 'one two\n', 'two', 'three', 'one three\n'],
  ['a deletion', 'one\ntwo\nthree\n', 'two\n', '', 'one\nthree\n'],
  ['signs of a pattern', 'a.b axb (c+)[0]\n', 'a.b axb (c+)[0]', "$& $1 $'", "$& $1 $'\n"],
  ['LF in a CRLF file', 'a\r\nb\r\nc\r\n', 'a\nb', 'x\ny\nz', 'x\r\ny\r\nz\r\nc\r\n'],
  ['CRLF in an LF file', 'a\nb\nc\n', 'a\r\nb', 'x\r\ny', 'x\ny\nc\n'],
  ['a leading break in a CRLF file', 'a\r\nb\r\n', '\nb', '\nc', 'a\r\nc\r\n'],
  ['a mixed file', 'a\nb\r\nc\n', 'b', 'x\ny', 'a\nx\r\ny\r\nc\n'],
  ['a last line with no break', 'a\r\nb', 'b', 'x\ny', 'a\r\nx\r\ny'],
  ['the line after a BOM', '\ufeffa\n', 'a', 'b', '\ufeffb\n'],
  ['letters outside ASCII', 'é = "🧪"\n', '"🧪"', '"ü"', 'é = "ü"\n'],
  ['a Latin-1 file', latin1('café = 1\n'), '= 1', '= 2', latin1('café = 2\n')],
])('an edit of %s', (_, before, old, text, after) => {
  expect(applied(before, edit(old, text))).toEqual(new Map([['a.txt', Buffer.from(after)]]));
});

test('edits are made in order, and an empty old text creates a file', () => {
  const changed = applied('one\n', edit('one', 'two'), edit('', 'new\r\n', 'b/c.txt'), edit('two', 'three'));
  expect([...changed].map(([path, bytes]) => [path, bytes.toString()])).toEqual([
    ['a.txt', 'three\n'],
    ['b/c.txt', 'new\r\n'],
  ]);
});

test.each([
  ['The old text is not in a.txt.', 'one\n', [edit('two', '')]],
  ['The old text is in a.txt more than once.', 'one one\n', [edit('one', '')]],
  ['The old text is in a.txt more than once.', 'aaa', [edit('aa', '')]],
  ['The old text is in a.txt more than once.', 'a\nb a\r\nb', [edit('a\nb', '')]],
  ['a.txt exists already.', '', [edit('', 'new')]],
  ['b.txt does not exist.', 'one\n', [edit('one', '', 'b.txt')]],
  ['a.txt is not UTF-8.', latin1('café = 1\n'), [edit('1', '"é"')]],
  ['b cannot be both a file and a folder.', '', [edit('', 'x', 'b/c'), edit('', 'x', 'b')]],
])('refused: %s (%#)', (message, content, edits) => {
  expect(() => applied(content, ...edits)).toThrow(RefusedEdit);
  expect(() => applied(content, ...edits)).toThrow(message);
});

test('a refused edit leaves nothing of those before it', () => {
  const files = new Map([['a.txt', Buffer.from('one\n')]]);
  expect(() => applyEdits([edit('one', 'two'), edit('absent', '')], files)).toThrow(RefusedEdit);
  expect(files).toEqual(new Map([['a.txt', Buffer.from('one\n')]]));
});

test('every byte outside an edit stays', () => {
  const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });
  const words = fc.array(textOf('a', ' ', '.', '$&', '\\', '('), { minLength: 1, maxLength: 3 });
  const around = textOf('a', ' ', 'é', 'ÿ', '\0', '\r', '\n', '\r\n');
  const cases = fc.record({
    bom: fc.constantFrom('', '\ufeff'),
    encoding: fc.constantFrom('utf8', 'latin1'),
    before: around,
    after: around,
    old: words,
    text: words,
    breaks: fc.array(fc.constantFrom('\n', '\r\n'), { minLength: 3, maxLength: 3 }),
  });
  const property = fc.property(cases, ({ bom, encoding, before, after, old, text, breaks }) => {
    const head = Buffer.concat([Buffer.from(bom), Buffer.from(before, encoding)]);
    const tail = Buffer.from(after, encoding);
    // The angle brackets stand nowhere else, so the old text is there exactly once.
    const inFile = `<${old.map((line, index) => (index > 0 ? breaks[index] : '') + line).join('')}>`;
    const [from, to] = [old, text].map((lines) => `<${lines.join('\n')}>`);
    const result = applied(Buffer.concat([head, Buffer.from(inFile), tail]), edit(from, to)).get('a.txt');

    const end = result.length - tail.length;
    expect([result.subarray(0, head.length), result.subarray(end)]).toEqual([head, tail]);
    const ownBreaks = (before + inFile + after).match(/\r?\n/g) ?? ['\n'];
    expect(ownBreaks.map((each) => to.replaceAll('\n', each))).toContain(result.toString('utf8', head.length, end));
  });
  fc.assert(property, seeded(2000));
});

test.each([
  ['the same text', [edit('two', 'x')], [edit('two', 'y')], true],
  ['one shared byte', [edit('one t', 'x')], [edit('two', 'y')], true],
  ['one inside the other', [edit('one two', 'x')], [edit('ne', 'y')], true],
  ['a line break of the other kind', [edit('two\nthree', 'x')], [edit('three', 'y')], true],
  ['only a later edit', [edit('one', 'x'), edit('three', 'x')], [edit('thr', 'y')], true],
  ['the same new file', [edit('', 'x', 'new.txt')], [edit('', 'y', 'new.txt')], true],
  ['neighbours', [edit('one ', 'x')], [edit('two', 'y')], false],
  ['the same text in two files', [edit('two', 'x')], [edit('two', 'y', 'b.txt')], false],
  ['two new files', [edit('', 'x', 'new.txt')], [edit('', 'x', 'other.txt')], false],
  ['text that is not there', [edit('four', 'x')], [edit('four', 'y')], false],
])('editsOverlap, in either order: %s', (_, some, others, expected) => {
  const files = new Map(['a.txt', 'b.txt'].map((name) => [name, Buffer.from('one two\r\nthree\r\n')]));
  expect([editsOverlap(some, others, files), editsOverlap(others, some, files)]).toEqual([expected, expected]);
});
