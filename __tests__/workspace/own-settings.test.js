import { settingsForChange } from '../../src/workspace/own-settings.js';

const PATH = '.github/proofmark.yml';

test('only a change that repairs broken settings gets the defaults', async () => {
  const files = (text) => ({ read: async (path) => (path === PATH ? text : undefined), has: async () => false });
  const warnings = [];
  const settingsFor = (trusted, base, head) =>
    settingsForChange(
      PATH,
      { trusted: files(trusted), base: files(base), head: files(head) },
      { warn: (text) => warnings.push(text) },
    );
  for (const broken of ['pases: 2', 'skills: gone'])
    expect((await settingsFor(broken, broken, 'passes: 3')).passes).toBe(1);
  expect(warnings).toEqual([expect.stringMatching(/default.*line 1: pases/), expect.stringMatching(/gone\/SKILL.md/)]);
  await expect(settingsFor('pases: 2', 'passes: 2', 'passes: 2')).rejects.toThrow(/line 1: pases.*Repair it/);
  await expect(settingsFor('pases: 2', 'pases: 2', '\npass: 2')).rejects.toThrow(/does not repair.*line 2: pass /);
});
