import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { proofmark } from '../../src/cli/program.js';
import { Terminal } from '../../src/cli/terminal.js';
import { PROGRAMS } from '../../src/engine/install.js';
import { COMMENT_COMMANDS } from '../../src/features/commands.js';
import { failedRunText, runsComment } from '../../src/features/ci-failure/wording.js';
import { findingsCsv } from '../../src/features/insights/stats/csv.js';
import { statsOf } from '../../src/features/insights/stats/figures.js';
import { statsText } from '../../src/features/insights/stats/wording.js';
import { failureLines } from '../../src/output/failures.js';
import { statusOf } from '../../src/pull/publish/status-wording.js';
import { OPTION_DEFAULTS } from '../../src/settings/options.js';
import { parseSettingsFile } from '../../src/settings/settings-file.js';
import { ACTION } from '../harness/box.js';

let HELP = '';
await proofmark(['--help'], new Terminal({ stdout: { write: (text) => (HELP += text) } }));

const read = (path) => readFileSync(path, 'utf8');
const schema = (name) => JSON.parse(read(`schemas/${name}.schema.json`));
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The rows of the first table under a heading, without backticks. */
function rowsUnder(heading, page = 'docs/reference.md') {
  const table = read(page)
    .split(`# ${heading}\n`)[1]
    .match(/(^\|.*\n)+/m)[0];
  return table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    );
}
const namesUnder = (heading) =>
  rowsUnder(heading)
    .flatMap(([names]) => names.split(', '))
    .sort();

test('the reference lists every input with its default, and every output', () => {
  const declared = Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? '']);
  expect(Object.fromEntries(rowsUnder('Inputs').map((row) => row.slice(0, 2)))).toEqual(Object.fromEntries(declared));
  expect(namesUnder('Outputs')).toEqual(Object.keys(ACTION.outputs).sort());
});

test('the reference lists every setting with its default, and every field of the report', () => {
  const all = Object.entries(schema('config').properties).flatMap(([name, setting]) =>
    setting.properties
      ? Object.entries(setting.properties).map(([key, each]) => [`${name}.${key}`, each])
      : [[name, setting]],
  );
  expect(Object.fromEntries(rowsUnder('Settings').map((row) => row.slice(0, 2)))).toEqual(
    Object.fromEntries(all.map(([name, each]) => [name, String(each.default ?? '')])),
  );
  const { properties } = schema('report');
  expect(namesUnder('Report')).toEqual(Object.keys(properties).sort());
  expect(namesUnder('A finding')).toEqual(Object.keys(properties.findings.items.properties).sort());
  expect(namesUnder('A failure')).toEqual(Object.keys(properties.failures.items.properties).sort());
  expect(namesUnder('Status')).toEqual(properties.status.enum.sort());
});

test('the reference names every command and every flag of the help', () => {
  const commands = HELP.split('Commands:')[1].match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const names = [...HELP.match(/--[a-z-]+/g), ...commands.map((name) => `proofmark ${name}`)];
  const reference = read('docs/reference.md');
  expect(names).toContain('proofmark review');
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(reference))).toEqual([]);
});

test('the pages name every comment command, and every key of a suite', () => {
  const reviews = read('docs/reviews.md');
  expect(COMMENT_COMMANDS.filter(({ name }) => !new RegExp(`\`${name}[\` ]`).test(reviews))).toEqual([]);
  const [suite] = parse(read('docs/proof.md').match(/```yaml\n([^]*?)```/)[1]).tests;
  expect(Object.keys(suite)).toEqual(Object.keys(schema('config').properties.tests.items.properties));
});

test('every message that troubleshooting quotes is in the source', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => read(join('src', path)))
    .join('\n');
  const messages = rowsUnder('Messages', 'docs/troubleshooting.md').flatMap(([message]) => message.split('…'));
  expect(messages).not.toEqual([]);
  expect(messages.filter((message) => !source.includes(message))).toEqual([]);
});

test('the action, the command and the code agree on the options', () => {
  for (const [name, value] of Object.entries(OPTION_DEFAULTS)) {
    expect({ [name]: ACTION.inputs[name].default ?? '' }).toEqual({ [name]: value });
    expect(HELP).toContain(`--${name} `);
  }
});

test('the CLIs that are installed for users are those that the tests run', () => {
  const { devDependencies } = JSON.parse(read('package.json'));
  for (const { name, version } of Object.values(PROGRAMS)) expect(devDependencies[name]).toBe(version);
});

test('every example uses real inputs and valid settings', () => {
  const blocks = PAGES.flatMap((page) => [...read(page).matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text));
  const examples = [...blocks, ...readdirSync('docs/examples').map((name) => read(`docs/examples/${name}`))];
  const used = [];
  for (const text of examples) {
    if (Object.keys(parse(text)).some((key) => key in schema('config').properties)) parseSettingsFile(text, 'example');
    JSON.stringify(
      parse(text),
      (_, value) => (value?.uses?.includes('/proofmark@') && used.push(...Object.keys(value.with ?? {})), value),
    );
  }
  expect(used).toContain('anthropic-api-key');
  expect(used.filter((name) => !(name in ACTION.inputs))).toEqual([]);
});

test('the pages link to the workflows that init writes, and copy none', () => {
  expect(read('README.md')).toContain('](docs/examples/proof.yml)');
  expect(read('docs/getting-started.md')).toContain('](examples/review.yml)');
  expect(read('docs/required-check.md')).toContain('](examples/required-check.yml)');
  expect(PAGES.filter((page) => /^jobs:/m.test(read(page)))).toEqual([]);
});

test('the page on the required check quotes the status of an outage as Proofmark writes it', () => {
  const { description } = statusOf({ gate: 'error', progress: 'unfinished', open: 0, blocking: 0, cleared: 0 }, true);
  expect(read('docs/required-check.md')).toContain(`> ${description}\n`);
});

test('the page on stats shows its first lines, and the reference names all its fields and columns', () => {
  const findings = { total: 4, fixed: 1, dismissed: 1, withdrawn: 1, open: 1, merged_open: 1, fixed_share: 0.25 };
  const empty = statsOf([], { unreadable: 0, untrusted: 0, unreadable_repositories: [] });
  const stats = { ...empty, pulls: 2, findings, cost_usd: 0.6, cost_per_pull_usd: 0.3, cost_per_fix_usd: 0.6 };
  expect(read('docs/worth-it.md')).toContain(statsText(stats, '', 'text').split('\n\n')[0]);
  const names = [...Object.keys(empty), ...Object.keys(empty.findings), ...findingsCsv([]).trim().split(',')];
  const reference = read('docs/reference.md');
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

test('the page on triage shows an explanation as Proofmark writes it', () => {
  const [head, quote] = ['3f2a1bc0', 'return total - total * percent;'];
  const failure = {
    jobs: ['test (20)', 'test (22)'],
    cause: 'change',
    summary: 'The discount treats 10 percent as 10 times the total. Divide percent by 100.',
    log_quote: 'AssertionError: expected -900 to be 90',
    evidence: [{ file: 'src/cart.js', line: 12, quote, note: 'percent is a whole number', commit: head }],
  };
  const comment = runsComment([{ text: failedRunText({ name: 'CI', head, url: 'run' }, [failure], [], 'repo') }]);
  const page = read('docs/triage.md');
  expect(page.replace(/^> ?/gm, '')).toContain(comment.replace(/\[(.*?)]\(.*?\)/g, '$1'));
  expect(page).toContain(failureLines(failure));
});

test('the README links to every page', () => {
  const readme = read('README.md');
  expect(PAGES.filter((page) => page.startsWith('docs/') && !readme.includes(`](${page})`))).toEqual([]);
});

test('every link to a section leads to a heading', () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const anchorsIn = (page) => [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#([^)]+)/g)]
      .filter(([, file, anchor]) => !anchorsIn(file ? join(dirname(page), file) : page).includes(anchor))
      .map(([, file, anchor]) => `${page}: ${file}#${anchor}`),
  );
  expect(broken).toEqual([]);
});

test('every link in the docs leads to a file', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test('every install script is allowed or denied by name, as npm 12 asks', () => {
  const scripted = Object.entries(JSON.parse(read('package-lock.json')).packages)
    .filter(([, { hasInstallScript }]) => hasInstallScript)
    .map(([path]) => path.split('node_modules/').at(-1));
  const { allowScripts } = JSON.parse(read('package.json'));
  expect(Object.keys(allowScripts).sort()).toEqual([...new Set(scripted)].sort());
  expect(allowScripts[PROGRAMS.claude.name]).toBe(true);
});

test('every global install in the docs has the flags that npm 12 needs', () => {
  const commands = PAGES.flatMap((page) => read(page).match(/npm install -g .*/g) ?? []);
  expect(commands).not.toEqual([]);
  for (const command of commands)
    expect(command).toContain(`--allow-git=root --allow-scripts=${PROGRAMS.claude.name} `);
});

test('the code scanning example has the permissions that the upload needs', () => {
  const { permissions } = parse(read('docs/examples/code-scanning.yml'));
  expect(permissions).toMatchObject({ actions: 'read', 'security-events': 'write' });
});
