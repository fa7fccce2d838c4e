// Random lives of a pull request.
import fc from 'fast-check';
import { REVIEW_POST, SUMMARY_WRITE } from '../../harness/github-faults.js';
import { failsAs, inProcess } from '../../harness/in-process.js';
import { constants, percentBug } from '../../harness/sample.js';
import { findings } from '../../harness/scripted-model.js';
import { seeded } from '../../harness/setup.js';

const step = fc.record({
  action: fc.constantFrom('push', 'push', 'touch', 'rebase', 'rerun', 'fix', 'resolve', 'command', 'lose state'),
  failedWrite: fc.constantFrom(undefined, undefined, REVIEW_POST, SUMMARY_WRITE),
});

/** A PR whose files each hold one bug until it is fixed, and a model that sees exactly what is there. */
class Life {
  bugs = [];
  shift = 0;

  constructor(box) {
    this.box = box;
    box.open({ base: this.files(false), change: {} });
    box.model.review = ({ prompt, system }) => {
      const shown = this.bugs.filter(({ name, state }) => state !== 'fixed' && prompt.includes(`+${name}();`));
      const claims = shown.map(({ name, file }) =>
        percentBug({
          file,
          quote: `${name}();`,
          summary: `${name} at try ${box.model.calls.length}`,
          suggestion: null,
          same_as: new RegExp(`^(pm-\\w+) .*: ${name} `, 'm').exec(`${system}\n${prompt}`)?.[1] ?? null,
        }),
      );
      const earlier = [...system.matchAll(/^(pm-\w+) .*: (bug\d+)/gm)].map(([, id, name]) => ({
        id,
        status: this.bug(name).state === 'fixed' ? 'fixed' : 'open',
      }));
      return findings(claims, { earlier });
    };
  }

  bug = (name) => this.bugs.find((bug) => bug.name === name);
  threadsOf = ({ name }) => this.box.github.threads.filter(({ body }) => body.includes(`**${name} `));

  files(withChanges) {
    const file = (i) => {
      const bug = withChanges ? this.bugs[i] : undefined;
      const added = bug ? `${bug.state === 'fixed' ? 'safe' : bug.name}();\n${'more();\n'.repeat(bug.touched)}` : '';
      return [`f${i}.js`, '// base\n'.repeat(this.shift) + constants(`F${i}`, 8) + added];
    };
    return Object.fromEntries(Array.from({ length: 9 }, (_, i) => file(i)));
  }

  /** Does the action, and gives the event that follows it. */
  act(action) {
    const { box } = this;
    const open = this.bugs.find(({ state }) => state === 'open');
    const [thread] = open ? this.threadsOf(open) : [];
    if (action === 'push')
      this.bugs.push({ name: `bug${this.bugs.length}`, file: `f${this.bugs.length}.js`, state: 'open', touched: 0 });
    if (action === 'touch') this.bugs[0].touched++;
    if (action === 'fix' && open) open.state = 'fixed';
    if (['push', 'touch', 'fix'].includes(action)) box.push(this.files(true));
    if (action === 'rebase' && ++this.shift) box.advanceBase(this.files(false), this.files(true));
    if (action === 'lose state') box.github.comments.length = 0;
    if (!thread || !['resolve', 'command'].includes(action)) return {};
    open.state = 'dismissed';
    if (action === 'command') return box.comment('maintainer', `/proofmark dismiss ${/pm-\w+/.exec(thread.body)[0]}`);
    thread.resolvedBy = 'maintainer';
    return {};
  }
}

test('over any life of a PR, no comment is doubled and no open finding is lost', async () => {
  const play = inProcess(async (box, steps) => {
    const life = new Life(box);
    for (const [index, { action, failedWrite }] of [{ action: 'push' }, ...steps, { action: 'rerun' }].entries()) {
      box.github.faults.clear();
      if (failedWrite) box.github.faults.fail(failedWrite, { reply: failsAs('denied') });
      const run = await box.run({}, life.act(action));
      const named = (list) =>
        list
          .filter(({ state }) => state === 'open')
          .map(({ name, summary }) => name ?? summary.split(' ')[0])
          .sort();
      const doubled = life.bugs.filter((bug) => life.threadsOf(bug).length > 1).map(({ name }) => name);
      const after = `step ${index}, ${action}`;
      expect({ after, doubled }).toEqual({ after, doubled: [] });
      if (run.code === 0)
        expect({ after, open: named(run.report.findings) }).toEqual({ after, open: named(life.bugs) });
      if (action === 'rerun' && !failedWrite)
        expect({ after, code: run.code, errors: run.errors }).toEqual({ after, code: 0, errors: '' });
    }
    for (const bug of life.bugs.filter(({ state }) => state === 'open')) expect(box.posted).toContain(`**${bug.name} `);
  });
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 7 }), play), {
    ...seeded(Number(process.env.LIFE_RUNS ?? 4)),
    endOnFailure: true,
  });
});
