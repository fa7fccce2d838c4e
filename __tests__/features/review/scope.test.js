// Which files are reviewed.
import { inProcess } from '../../harness/in-process.js';
import { BASE, constants, percentBug } from '../../harness/sample.js';

const statesOf = ({ report }) => Object.fromEntries(report.files.map(({ path, state }) => [path, state]));

test(
  'files are skipped by name, by the base branch and by content, but padding does not pass the gate',
  inProcess(async (box) => {
    const padded = {
      'nul.js': 'evil();\0\n',
      'long.py': `${' '.repeat(3000)}evil()\n`,
      'big.go': constants('B', 40_000),
    };
    const harmless = {
      'yarn.lock': 'a\n',
      'a.min.js': 'a\n',
      'node_modules/a.js': 'a\n',
      'sub/gen/a.js': 'a\0\n',
      'logo.png': '\0',
    };
    box.open({
      base: {
        ...BASE,
        'node_modules/b.js': 'b\n',
        'sub/.gitattributes': 'gen/** linguist-generated=true\r\nvendor/** -linguist-vendored\r\n',
      },
      change: { ...padded, ...harmless, 'sub/vendor/ours.js': 'a\n' },
    });
    const all = (files, state) => Object.fromEntries(Object.keys(files).map((path) => [path, state]));
    expect(statesOf(await box.run())).toEqual({
      ...all(padded, 'skipped'),
      ...all(harmless, 'skipped'),
      'sub/vendor/ours.js': 'reviewed',
    });
    const gated = await box.run({ 'fail-on': 'major' });
    expect(statesOf(gated)).toMatchObject({ ...all(padded, 'unreviewed'), ...all(harmless, 'skipped') });
    expect(gated).toMatchObject({ code: 1, status: 'incomplete', errors: expect.stringContaining('nul.js') });
  }),
);

test(
  'source is not hidden by a move, by linguist-vendored or by a .txt name',
  inProcess(async (box) => {
    const change = {
      'src/checkout.js': null,
      'vendor/checkout.js': BASE['src/checkout.js'],
      'ours.js': 'a\n',
      'requirements.txt': `${'#'.repeat(60_000)}\nevil\n`,
    };
    box.open({ base: { ...BASE, '.gitattributes': '*.js linguist-vendored\n' }, change });
    expect(statesOf(await box.run({ 'fail-on': 'major' }))).toEqual({
      'vendor/checkout.js': 'reviewed',
      'ours.js': 'reviewed',
      'requirements.txt': 'unreviewed',
    });
  }),
);

const BUG = 'net = gross - gross * "rate"';
function notebook(line, output = ['1\n'], indent = 1) {
  const cell = (source, text) => ({ cell_type: 'code', outputs: [{ output_type: 'stream', text }], source });
  return JSON.stringify({ cells: [cell('plot()\nshow()', output), cell(['rate = 10\n', line], [])] }, null, indent);
}

test(
  'a finding in a notebook is followed through new outputs, and is fixed when its change leaves',
  inProcess(async (box) => {
    box.open({ base: { 'a.ipynb': notebook('net = gross') }, change: { 'a.ipynb': notebook(BUG) } });
    box.finds([percentBug({ file: 'a.ipynb', line: 1, quote: BUG, suggestion: 'net = 0' })]);
    const [{ id, line, suggestion }] = (await box.run()).report.findings;
    expect([box.github.threads[0].line, suggestion]).toEqual([line, null]);
    expect(box.github.threads[0].body).toContain('```\nnet = 0\n```');

    box.finds([]);
    box.push({ 'a.ipynb': notebook(BUG, ['1\n', '2\n', '3\n']) });
    const rerun = await box.run();
    expect(rerun.report.findings).toMatchObject([{ id, line: line + 2, state: 'open' }]);
    expect(rerun.calls).toEqual([]);

    box.push({ 'a.ipynb': notebook('net = gross', ['2\n']) });
    expect((await box.run()).report.findings).toMatchObject([{ id, state: 'fixed' }]);
  }),
);
