import { readFileSync } from 'node:fs';
import { commit, git, save } from '../../harness/clone.js';
import { inProcess } from '../../harness/in-process.js';
import { BASE } from '../../harness/sample.js';

const SUITE = { '.github/proofmark.yml': 'tests:\n  - command: node --test {file}\n' };
const TEST = { 'test/cart.test.js': 'cart();\n' };

function doctor(box, files) {
  git(box, 'init', '-q', '-b', 'main');
  commit(box, BASE);
  save(box, files);
  return box.cli(['doctor']);
}

test.each([
  ['works', {}, 0, 'Every suite can prove findings'],
  ['fails', { script: () => 'failed' }, 2, 'run it outside the sandbox: node --test test/cart.test.js'],
  ['cannot fail', { onSpoilt: () => 'passed' }, 2, 'does not fail when test/cart.test.js is broken'],
  [
    'runs a copy',
    { onSpoilt: ({ edits }) => (edits.size > 0 ? 'passed' : 'failed') },
    2,
    'passes even with your code spoilt',
  ],
])(
  'a suite that %s',
  inProcess(async (box, _, scripts, code, words) => {
    Object.assign(box.sandbox, scripts);
    expect(await doctor(box, { ...SUITE, ...TEST })).toMatchObject({
      code,
      calls: [],
      stdout: expect.stringContaining(words),
    });
  }),
);

test.each([
  [TEST, 'There is no suite to check'],
  [SUITE, 'It takes none of your tests'],
  [{ '.github/proofmark.yml': 'tests:\n  - command: npm test\n' }, 'line 2: tests[0].command does not say which test'],
])(
  'with %j it says: %s',
  inProcess(async (box, files, words) => {
    expect(await doctor(box, files)).toMatchObject({ code: 2, log: expect.stringContaining(words) });
  }),
);

test(
  'a crate whose tests are all inline is checked with an empty test',
  inProcess(async (box) => {
    const files = { '.github/proofmark.yml': 'tests: [{ command: "cargo test --test {name}" }]\n', 'src/lib.rs': '' };
    expect((await doctor(box, files)).code).toBe(0);
    expect(await box.sandbox.jobs[0].read('tests/proofmark_doctor.rs')).toContain('#[test]');
  }),
);

const example = (name) => readFileSync(`docs/examples/${name}`, 'utf8');

test.each([
  ['review.yml', true],
  ['proof.yml', false],
  ['failed-runs.yml', false],
])(
  'beside the workflow %s, it warns that no review will test: %s',
  inProcess(async (box, name, warns) => {
    const { code, log } = await doctor(box, { ...SUITE, ...TEST, '.github/workflows/a.yml': example(name) });
    expect([code, log.includes('.github/workflows/a.yml has no checkout')]).toEqual([0, warns]);
  }),
);
