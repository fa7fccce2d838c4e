// Every way to a model, against every place that can hold a never-send list.
import { inProcess } from '../harness/in-process.js';
import { BASE, CHANGE, constants, percentBug } from '../harness/sample.js';
import { useTool } from '../harness/scripted-model.js';
import { command, GATE, replyTo } from '../harness/steps.js';

const MARK = 'MARKED';
const SETTINGS = '.github/proofmark.yml';
const SHARED = 'acme/.github';
const LIST = { [SETTINGS]: 'never-send: vault/\n' };
const RATES = 'vault/rates.js';
const rates = (version) => `export const rate = '${MARK} ${version}';\n${constants('RATE', 8)}`;
const workflow = (inputs) =>
  `on: pull_request\njobs:\n  review:\n    steps:\n      - uses: acme/proofmark@v1\n        with:\n          ${inputs}\n`;

/** What each source puts on the base branch, and the inputs of the step that goes with it. */
const SOURCES = {
  "the base's settings": { files: LIST },
  'the shared settings that those name': { files: { [SETTINGS]: `extends: ${SHARED}\n` } },
  'the shared settings that the workflow names': {
    files: { '.github/workflows/proofmark.yml': workflow(`extends: ${SHARED}`) },
    inputs: { extends: SHARED },
  },
  'the shared settings that only another workflow names': {
    files: { '.github/workflows/other.yml': workflow(`extends: ${SHARED}`) },
  },
  "another step's settings": {
    files: { '.github/workflows/other.yml': workflow('config-path: web/review.yml'), 'web/review.yml': LIST[SETTINGS] },
  },
  'the default settings beside a config-path': {
    files: { ...LIST, 'web/review.yml': 'triage: { reply: true }\n' },
    inputs: { 'config-path': 'web/review.yml' },
  },
  'the default branch, beside a release branch': { files: LIST, baseBranch: 'release' },
};

const TESTED = { 'test-command': 'node --test {file}' };
const LOG = 'Error: expected 180, received -1800\n';
const onPull = (words, inputs) => (box, given) => box.run({ ...GATE, ...inputs, ...given }, command(box, words));
const inTerminal =
  (...args) =>
  (box) => (box.cloneTopic(), box.cli(args, { input: LOG }));

function issueEvent(box) {
  box.origin.commit(
    'refs/heads/main',
    { [SETTINGS]: `${box.origin.fileAt('main', SETTINGS) ?? ''}triage: { reply: true }\n` },
    'main',
  );
  box.issues.push({ number: 20, title: 'The rate is wrong', body: `See ${RATES}.`, comments: [] });
  return {
    event: 'issues',
    payload: { action: 'opened', issue: box.issues[0], repository: { default_branch: 'main' } },
  };
}

async function learn(box, inputs) {
  const { stored } = await box.snapshot();
  await box.run(inputs, command(box, `dismiss ${[...stored.findings.keys()].join(' ')} as agreed`));
  return box.cli(['learn', '--repo', 'acme/shop']);
}

const COMMANDS = {
  'a push': (box, inputs) => (box.push({ 'src/more.js': 'more();\n' }), box.run({ triage: true, ...inputs })),
  '/proofmark review full': onPull('review full'),
  '/proofmark ask': onPull('ask Is it safe?'),
  '/proofmark prove': onPull('prove', TESTED),
  '/proofmark fix': onPull('fix'),
  'a reply': (box, inputs) => box.run(inputs, replyTo(box, 'Why?')),
  'a failed run': (box, inputs) => box.run({ triage: true, ...inputs }, box.ci.finish('failure', { test: LOG })),
  'an issue': (box, inputs) => box.run({ triage: true, ...inputs }, issueEvent(box)),
  'proofmark review': inTerminal('review'),
  'proofmark triage': inTerminal('triage'),
  'proofmark explain': inTerminal('explain'),
  'proofmark fix': inTerminal('fix', '--pr', '1'),
  'proofmark learn': learn,
};

/** All that the model gets from a command. A finding quoted the file before it was listed, and the model asks for it. */
async function sentBy(run, { files, inputs, baseBranch }, box) {
  box.github.permissions.contents = 'write';
  box.github.otherRepositories[SHARED] = LIST;
  box.open({ base: { ...BASE, [RATES]: rates('old') }, change: { ...CHANGE, [RATES]: rates('new') } });
  box.finds([
    percentBug(),
    percentBug({ file: RATES, line: 1, quote: rates('new').split('\n')[0], summary: 'No rate' }),
  ]);
  await box.run();
  box.finds([]);
  for (const [kind, script] of Object.entries(box.model).filter(([, value]) => typeof value === 'function')) {
    const asksForFile = ({ tools, results }) => tools.length > 1 && results.length === 0;
    box.model[kind] = (call) => (asksForFile(call) ? useTool('read_file', { path: RATES }) : script(call));
  }
  if (baseBranch) box.origin.git('branch', baseBranch, 'main');
  box.advanceBase(files);
  if (baseBranch) box.github.pull.baseBranch = baseBranch;
  // A command needs a record of the version.
  if (baseBranch) await box.run({}, command(box, 'help'));
  const { calls } = await run(box, inputs);
  expect(calls).not.toEqual([]);
  return calls.flatMap(({ text, results }) => [text, ...results]).join('\n');
}

/** The quick tests try each command with some of the sources, and each source with some of the commands. */
const STRIDE = Math.round(1 / (globalThis.SHARE_OF_CASES ?? 1));

describe.each(Object.entries(COMMANDS).map((entry, row) => [...entry, row]))('%s', (_, run, row) => {
  test(
    'sends the file while no list has it',
    inProcess(async (box) => expect(await sentBy(run, { files: {} }, box)).toContain(MARK)),
  );

  test.each(Object.entries(SOURCES).filter((_, column) => (row + column) % STRIDE === 0))(
    'keeps to the list in %s',
    inProcess(async (box, _, source) => expect(await sentBy(run, source, box)).not.toContain(MARK)),
  );
});
