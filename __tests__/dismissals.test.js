// Who can dismiss a finding, and what a dismissal covers.
import { BUG, checkout, constants, percentBug } from './support/sample.js';
import { sandboxed } from './support/setup.js';
import { command, GATE, reviewed, stateOf } from './support/steps.js';

test(
  'only a writer dismisses by resolving, and unresolving brings the finding back',
  sandboxed(async (box) => {
    const id = await reviewed(box, GATE, { author: 'outsider' });
    const after = async (resolvedBy) => {
      box.github.threads[0].resolvedBy = resolvedBy;
      return stateOf(await box.run(GATE), id);
    };
    expect(await after('outsider')).toBe('open');
    expect(await after('maintainer')).toBe('dismissed');
    expect(await after(undefined)).toBe('open');
  }),
);

test(
  'a dismissed finding is shown to the model and stays dismissed, even when the state is lost',
  sandboxed(async (box) => {
    const id = await reviewed(box, GATE);
    const dismissal = await box.run(
      GATE,
      box.comment('maintainer', `\r\n/Proofmark dismiss ${id.toUpperCase()} ask @someone\r\n`),
    );
    expect(dismissal.code).toBe(0);
    expect(dismissal.calls).toEqual([]);
    expect(box.github.reactions.map(({ content }) => content)).toEqual(['+1']);
    expect(box.github.threads[0].body).toContain('Dismissed by maintainer: ask `@someone`');

    box.github.comments.length = 0;
    box.finds([percentBug()]);
    const run = await box.run(GATE);
    expect(run.prompt).toMatch(new RegExp(`Dismissed findings\\n.*\\n${id}`));
    expect(run.code).toBe(0);
    expect(stateOf(run, id)).toBe('dismissed');
    expect(box.github.threads).toHaveLength(1);
  }),
);

test(
  'a dismissal does not cover a new copy of the same code',
  sandboxed(async (box) => {
    await reviewed(box, GATE);
    box.github.threads[0].resolvedBy = 'maintainer';
    box.push({ 'src/checkout.js': `${checkout(BUG)}${constants('A', 20)}${BUG}\n` });
    box.finds([percentBug({ line: 37 })]);
    expect((await box.run(GATE)).report.findings).toMatchObject([
      { line: 37, state: 'open' },
      { line: 15, state: 'dismissed' },
    ]);
  }),
);

test(
  'a dismissal holds although its summary could not be written, until its thread is unresolved',
  sandboxed(async (box) => {
    box.github.permissions.contents = 'write';
    const id = await reviewed(box);
    box.github.intercept = ({ line }) =>
      /PATCH .*issues/.test(line) ? { status: 400, json: { message: 'Broken' } } : undefined;
    expect((await box.run({}, command(box, `dismiss ${id}`))).status).toBe('failed');
    box.github.intercept = () => undefined;
    expect(stateOf(await box.run(), id)).toBe('dismissed');
    box.github.threads[0].resolvedBy = undefined;
    expect(stateOf(await box.run(), id)).toBe('open');
    expect(stateOf(await box.run(), id)).toBe('open');
    expect(box.github.threads[0].body).not.toContain('Dismissed');
  }),
);
