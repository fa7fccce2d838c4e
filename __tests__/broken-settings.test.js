// Pull requests that break or repair the settings.
import { BASE, CHANGE, percentBug } from './support/sample.js';
import { sandboxed } from './support/setup.js';
import { command, GATE, reviewed } from './support/steps.js';

const PATH = '.github/proofmark.yml';
const CHECK = { ...GATE, 'status-check': 'proofmark' };

test(
  'a change that breaks the settings fails until it is put right, whatever is dismissed',
  sandboxed(async (box) => {
    box.github.permissions.statuses = 'write';
    const id = await reviewed(box, CHECK);
    box.push({ [PATH]: 'passes: 1\nignores: docs\n' });
    const failure = { code: 1, report: { errors: [expect.stringMatching(/breaks the settings.*line 2: ignores/)] } };
    expect(await box.run(CHECK)).toMatchObject(failure);
    await box.run(CHECK, command(box, `dismiss ${id}`));
    expect(box.github.statusOf('proofmark')).toMatchObject({ state: 'error' });
    expect(await box.run(CHECK)).toMatchObject(failure);
    box.push({ [PATH]: 'ignore: docs\n' });
    await box.run(CHECK);
    expect(box.github.statusOf('proofmark')).toMatchObject({ state: 'success' });
  }),
);

test(
  'a finding can be dismissed on the change that repairs the settings',
  sandboxed(async (box) => {
    box.github.permissions.statuses = 'write';
    box.open({ base: { ...BASE, [PATH]: 'ignores: docs\n' }, change: { ...CHANGE, [PATH]: 'ignore: "**"\n' } });
    box.finds([percentBug()]);
    const { report } = await box.run(CHECK);
    await box.run(CHECK, command(box, `dismiss ${report.findings[0].id}`));
    expect(box.github.statusOf('proofmark')).toMatchObject({ state: 'success' });
  }),
);
