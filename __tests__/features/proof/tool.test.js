// The tool with which a model runs tests of its own.
import { KEY } from '../../harness/box.js';
import { inProcess } from '../../harness/in-process.js';
import { BASE, BUG, FIX, percentBug } from '../../harness/sample.js';
import { findings, fixes, inTurn, offers } from '../../harness/scripted-model.js';
import { command, GATE } from '../../harness/steps.js';

const TOOL = 'mcp__tests__run';
const ON = { ...GATE, 'test-command': 'node --test {file}' };
const PROBE = { path: 'test/probe.js', content: 'printTotals();\n' };
const EDIT = { file: 'src/checkout.js', old: BUG, new: FIX };
const tries = (more) => ({ tool: TOOL, input: { tests: [PROBE], run: PROBE.path, ...more } });
const withFiles = (files) => ({ base: { ...BASE, ...files } });
const offered = ({ calls }) => calls.filter(({ tools }) => tools.includes(TOOL)).map(({ kind }) => kind);

async function printsTotal({ read }) {
  const code = await read(EDIT.file);
  return { result: 'passed', output: `total ${code.includes(BUG) ? -450 : code.includes(FIX) ? 45 : 50}` };
}

async function answersTo(box, calls, { pull, inputs, script = printsTotal } = {}) {
  box.open(pull);
  box.sandbox.script = script;
  box.model.review = inTurn(calls, findings());
  const run = await box.run({ ...ON, ...inputs });
  return { run, answers: run.calls.at(-1).results };
}

test(
  'a run shows each side, and is logged, counted and remembered',
  inProcess(async (box) => {
    const { run, answers } = await answersTo(box, [tries({ edits: [EDIT] })]);
    expect(answers[0]).toMatch(
      /on the change\ntotal -450\n[^]*before the change\ntotal 50\n[^]*with the edits\ntotal 45\n\nYou have 4 runs left/,
    );
    expect(run.log).toContain('Review: ran test/probe.js, which passes on the change, passes before the change');
    expect([run.report.test_runs, (await box.run(ON)).report.test_runs]).toEqual([1, 1]);
    expect(box.summary.body).toContain('1 test run by the model');
  }),
);

test(
  'the same output is shown once, short, redacted and without long traces',
  inProcess(async (box) => {
    let milliseconds = 0;
    const output = () =>
      `first ${KEY}\n${'    at deep (a.js:1:1)\n'.repeat(50)}${'é'.repeat(90_000)}\nlast\n# duration_ms ${++milliseconds}`;
    const [answer] = (await answersTo(box, [tries()], { script: () => ({ result: 'failed', output: output() }) }))
      .answers;
    expect(answer).toMatch(
      /first \[secret\]\n( +at deep.*\n){2}é[^]*\[…\][^]*last[^]*It printed the same as on the change/,
    );
    expect(Buffer.byteLength(answer)).toBeLessThan(30_000);
  }),
);

test(
  'runs are bounded by proof.tries, and take none of max-turns',
  inProcess(async (box) => {
    const pull = withFiles({ '.github/proofmark.yml': 'proof: { tries: 2 }\n' });
    const { run, answers } = await answersTo(box, [tries(), tries(), tries()], { pull, inputs: { 'max-turns': 2 } });
    expect([run.status, box.sandbox.jobs.length, answers[2]]).toEqual([
      'clean',
      4,
      expect.stringContaining('used your 2 runs'),
    ]);
  }),
);

test.each([
  [{ tests: [{ ...PROBE, path: '../probe.js' }] }, 'stay out of .git'],
  [{ tests: [{ ...PROBE, path: EDIT.file }] }, 'exists already'],
  [{ edits: [{ ...EDIT, file: '.github/proofmark.yml' }] }, 'may not be changed'],
  [{ run: 'vault/a.test.js' }, 'that you may see'],
  [{ run: 7 }, 'Give { tests'],
])(
  '%j is refused, and nothing is run',
  inProcess(async (box, input, message) => {
    const pull = withFiles({ '.github/proofmark.yml': 'never-send: vault/\n', 'vault/a.test.js': 'classified();\n' });
    const { answers } = await answersTo(box, [tries(input)], { pull });
    expect([answers[0], box.sandbox.jobs]).toEqual([expect.stringContaining(message), []]);
  }),
);

test(
  'the reviewer and the two authors get it, and the author of a test sees what the reviewer ran',
  inProcess(async (box) => {
    box.open();
    box.github.permissions.contents = 'write';
    box.sandbox.script = printsTotal;
    box.model.review = inTurn([tries()], findings([percentBug()]));
    box.model.prove = () => offers([]);
    box.model.fix = () => fixes([]);
    const run = await box.run({ ...ON, triage: true });
    expect(offered(run)).toEqual(['review', 'review', 'prove']);
    expect(run.calls.at(-1).prompt).toMatch(/printTotals[^]*total -450/);
    expect(offered(await box.run(ON, command(box, 'fix')))).toEqual(['fix']);
  }),
);

test.each([
  ['proof.tries is 0', withFiles({ '.github/proofmark.yml': 'proof: { tries: 0 }\n' }), {}],
  ['the model has no tools', {}, { 'allowed-tools': 'none' }],
  ['a server has its name', {}, { 'mcp-config': '{"mcpServers":{"tests":{"command":"theirs"}}}' }],
  ['the suite fails its check', withFiles({ 'test/cart.test.js': 'broken();\n' }), {}],
  ["the code is a fork's", { fork: true }, {}],
])(
  'a review has no tool, and no word of one, if %s',
  inProcess(async (box, _, pull, inputs) => {
    const { run } = await answersTo(box, [], { pull, inputs, script: () => 'failed' });
    expect([run.status, offered(run)]).toEqual(['clean', []]);
    expect(run.prompt).not.toContain('Running tests');
  }),
);
