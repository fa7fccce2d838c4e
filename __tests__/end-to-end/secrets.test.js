import { SECRETS, secretsOnDisk } from '../harness/leftovers.js';
import { CHANGE, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { classified, findings, inTurn, useTool } from '../harness/scripted-model.js';

test(
  'no secret reaches a comment, the log, an output, a report or a leftover file',
  sandboxed(async (box) => {
    const leak = SECRETS.join(' ');
    box.open({ change: { ...CHANGE, 'keys.js': `const keys = '${leak}';\n` }, body: 'Adds keys.' });
    const claims = [
      percentBug({
        file: 'keys.js',
        quote: `const keys = '${leak}';`,
        summary: leak,
        detail: SECRETS.map((secret) => `&#${secret.charCodeAt(0)};${secret.slice(1)}`).join(' '),
        suggestion: leak,
      }),
      percentBug({ file: leak, quote: leak }),
    ];
    box.model.review = inTurn([useTool('grep', { pattern: leak })], findings(claims, { summary: leak }));
    box.model.triage = () => classified({ summary: leak });
    box.model.verify = () => ({ status: 400, message: leak });
    const runs = [await box.run({ triage: true, 'fail-on': 'major' }), await box.run({ 'dry-run': true, name: 'dry' })];
    expect(box.github.threads).toHaveLength(1);
    const markers = [...box.posted.matchAll(/proofmark:finding \d+ \S+ (\S+)/g)].map(([, payload]) => atob(payload));
    expect(markers).toHaveLength(1);
    const everything = JSON.stringify([
      box.posted.replaceAll('\\', ''),
      markers,
      runs.map(({ log, outputs }) => [log, outputs]),
    ]);
    expect(SECRETS.filter((secret) => everything.includes(secret))).toEqual([]);
    expect(secretsOnDisk(box)).toEqual([]);
  }),
);
