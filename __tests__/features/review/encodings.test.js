// Files that git does not hold as UTF-8 text: other encodings, and pointers of Git LFS.
import { inProcess } from '../../harness/in-process.js';
import { BASE, percentBug } from '../../harness/sample.js';

const statesOf = ({ report }) => Object.fromEntries(report.files.map(({ path, state }) => [path, state]));
const source = (label) => `class Pay {\n  String label = "${label}";\n}\n`;
const bytes = (label) => Buffer.from(source(label), 'latin1');
const pointer = (digit) => `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 900\n`;

test.each([
  ['encoding=Shift_JIS', bytes('a'), bytes('\x95\x5c\x8e\xa6'), '表示', false],
  ['encoding=cp1252', bytes('a'), bytes('\x80 \xe9'), '€ é', false],
  ['encoding=UTF-16', Buffer.from(source('a'), 'utf16le'), Buffer.from(source('表示'), 'utf16le'), '表示', false],
  ['working-tree-encoding=Shift_JIS encoding=Shift_JIS', source('a'), source('表示'), '表示', true],
  ['encoding=no-such-name', source('a'), source('表示'), '表示', true],
])('with %s, a file is shown and quoted as it reads', (attributes, before, after, label, committable) =>
  inProcess(async (box) => {
    box.open({
      base: { ...BASE, '.gitattributes': `*.java ${attributes}\n`, 'Pay.java': before },
      // The change's own word does not count.
      change: { '.gitattributes': '*.java encoding=koi8-r\n', 'Pay.java': after },
    });
    const [quote, suggestion] = [`  String label = "${label}";`, '  String label = "b";'];
    box.finds([percentBug({ file: 'Pay.java', line: 2, quote, suggestion })]);
    const { report } = await box.run();
    expect(box.model.calls[0].text).toContain(quote);
    expect(report.findings).toMatchObject([{ state: 'open', quote, suggestion: committable ? suggestion : null }]);
  })(),
);

test(
  'a file that is not the UTF-16 it is declared as does not pass the gate',
  inProcess(async (box) => {
    box.open({ base: { ...BASE, '.gitattributes': '*.ps1 encoding=UTF-16\n' }, change: { 'a.ps1': 'evil\n' } });
    expect(statesOf(await box.run({ 'fail-on': 'major' }))).toEqual({ 'a.ps1': 'unreviewed' });
  }),
);

test(
  'a pointer is never reviewed, and one for source does not pass the gate',
  inProcess(async (box) => {
    const base = { 'a.sql': pointer('1'), 'gone.js': pointer('2'), 'old.xml': pointer('3'), 'back.js': pointer('4') };
    const change = {
      ...{ 'a.sql': pointer('5'), 'gone.js': null, 'old.xml': null, 'new.xml': pointer('3'), 'back.js': 'a();\n' },
      'more.js': `${pointer('6')}${'evil();\n'.repeat(40)}`,
    };
    box.open({ base: { ...BASE, ...base, '.gitattributes': '*.xml filter=lfs\n' }, change });
    expect(statesOf(await box.run({ 'fail-on': 'major' }))).toEqual({
      ...{ 'a.sql': 'unreviewed', 'new.xml': 'unreviewed', 'gone.js': 'skipped' },
      ...{ 'back.js': 'reviewed', 'more.js': 'reviewed' },
    });
  }),
);

test(
  'pointers for pictures and models are skipped',
  inProcess(async (box) => {
    box.open({ change: { 'a.png': pointer('1'), 'b.onnx': pointer('2') } });
    expect(statesOf(await box.run({ 'fail-on': 'major' }))).toEqual({ 'a.png': 'skipped', 'b.onnx': 'skipped' });
  }),
);
