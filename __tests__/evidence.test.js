import { readFileSync } from 'node:fs';
import { BASE, percentBug } from './support/sample.js';
import { verdicts } from './support/scripted-model.js';
import { sandboxed } from './support/setup.js';
import { GATE } from './support/steps.js';

const CALL = 'submit({ percent: 10 });';
const WITH_FORM = { ...BASE, 'src/form.js': `// The form.\n${CALL}\n` };
const step = (fields) => ({ file: 'src/form.js', line: 9, quote: CALL, note: 'The form sends 10, @all.', ...fields });
const MADE_UP = step({ quote: 'submit({ percent: 0.1 });', note: 'Made up.' });

test(
  'a step is shown at its real line everywhere, follows a push, and is dropped if it is not in the code',
  sandboxed(async (box) => {
    box.open({ base: WITH_FORM });
    box.finds([percentBug({ evidence: [step(), MADE_UP, step({ file: '../outside.js' })] })]);
    const run = await box.run(GATE);
    const { head } = box.github.pull;
    expect(run.report.findings[0].evidence).toEqual([{ ...step(), line: 2, end_line: null, commit: head }]);
    expect(box.github.threads[0].body).toMatch(new RegExp(`<details>[^]*/blob/${head}/src/form.js#L2[^]*\`@all`));
    expect(box.posted).not.toContain('Made up');
    expect(run.calls.find(({ kind }) => kind === 'verify').text).toContain(`src/form.js:2: ${CALL}`);

    box.push({ 'src/form.js': `// The form.\n\n${CALL}\n` });
    box.finds([]);
    const sarif = JSON.parse(readFileSync((await box.run(GATE)).outputs['sarif-path']));
    expect(sarif.runs[0].results[0].relatedLocations).toMatchObject([
      { physicalLocation: { artifactLocation: { uri: 'src/form.js' }, region: { startLine: 3 } } },
    ]);
  }),
);

test.each([
  ['blocking', { kinds: ['review', 'verify'], report: { findings: [{ state: 'rejected' }] } }],
  ['none', { kinds: ['review'], report: { findings: [{ state: 'open', evidence: [] }] } }],
])(
  'with verify: %s, a finding that blocks nothing and has only made-up evidence',
  sandboxed(async (box, verify, expected) => {
    box.open({ base: { ...WITH_FORM, '.github/proofmark.yml': `verify: ${verify}\n` } });
    box.finds([percentBug({ evidence: [MADE_UP] })]);
    box.model.verify = ({ ids }) => verdicts(ids, false);
    expect(await box.run()).toMatchObject(expected);
  }),
);
