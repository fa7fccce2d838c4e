import { addIssue } from '../harness/github-issues.js';
import { BASE } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { helps } from '../harness/scripted-model.js';

test(
  'a new issue gets a reply that names only the duplicates which the search found',
  sandboxed(async (box) => {
    box.open({ base: { ...BASE, '.github/proofmark.yml': 'triage:\n  reply: true\n' } });
    const earlier = addIssue(box.github, { title: 'Negative sum', state: 'closed' });
    const issue = addIssue(box.github, { title: 'Negative totals', body: 'Checkout pays me.' });
    const duplicates = [earlier.number, 999].map((number) => ({ number, note: 'The same sum.' }));
    box.model.issue = () => helps({ duplicates, missing: ['The coupon code'] });
    const payload = { action: 'opened', issue, repository: { default_branch: 'main' } };
    const run = await box.run({ triage: true }, { event: 'issues', payload });

    expect(run).toMatchObject({ code: 0, kinds: ['triage', 'issue'], errors: '', warnings: '' });
    expect(issue.comments.map(({ body }) => body.match(/^- .*/gm))).toEqual([
      [`- #${earlier.number} (closed) The same sum.`, '- The coupon code'],
    ]);
  }),
);
