import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY, TOKEN } from '../../support/box.js';
import { leftovers } from '../../support/leftovers.js';
import { percentBug } from '../../support/sample.js';
import { sandboxed } from '../../support/sandbox.js';

const SECRETS = [KEY, TOKEN, btoa(`x-access-token:${TOKEN}`)];
const FAULTS = {
  'a 500': () => ({ status: 500, json: { message: 'Server Error' } }),
  'a 502 after storing': async (proceed) => (await proceed(), { status: 502, json: { message: 'Bad Gateway' } }),
  'a rate limit': () => ({
    status: 403,
    headers: { 'retry-after': '0' },
    json: { message: 'You have exceeded a secondary rate limit.' },
  }),
  'a dropped connection': async (proceed) => (await proceed(), 'drop'),
  'a killed process': async (proceed, action) => (await proceed(), action.kill('SIGKILL'), 'drop'),
};
// Three at the start, then a read before each of the two writes.
const REQUESTS = [1, 2, 3, 4, 5, 6, 7];

function secretsOnDisk(box) {
  const files = readdirSync(box.root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => !path.includes('origin.git'));
  return paths.filter((path) => SECRETS.some((secret) => readFileSync(path).includes(secret)));
}

describe.each(Object.entries(FAULTS))('%s', (name, fault) => {
  test.each(REQUESTS)(
    'at request %i loses and doubles nothing',
    sandboxed(async (box, number) => {
      box.open();
      box.finds([percentBug(), percentBug({ line: 4, quote: 'let sum = 0;', summary: 'Only for the summary' })]);
      let action;
      box.github.intercept = (request, proceed) =>
        request === box.github.requests[number - 1] ? fault(proceed, action) : undefined;
      const expectOneWholeReview = (run) => {
        expect(run).toMatchObject({ code: 0, outputs: { status: 'findings', 'findings-count': '2' } });
        expect(box.github.reviews).toHaveLength(1);
        expect(box.github.threads).toHaveLength(1);
        expect(box.github.comments).toHaveLength(1);
        expect(box.summary.body).toContain('Only for the summary');
      };

      const first = await box.run({}, { onStart: (child) => (action = child) });
      expect(first.requests.length).toBeGreaterThanOrEqual(number);
      if (name === 'a killed process') {
        expect(first.code).not.toBe(0);
        if (first.calls.length > 0) expect(await leftovers(box)).toEqual([]);
        expect(secretsOnDisk(box)).toEqual([]);
      } else expectOneWholeReview(first);
      expectOneWholeReview(await box.run());
    }),
  );
});

test(
  'while GitHub stays down the job fails, and afterwards the review is posted once',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug()]);
    box.github.intercept = ({ line }) => (/POST .*\/comments$/.test(line) ? FAULTS['a 500']() : undefined);
    expect(await box.run()).toMatchObject({
      code: 1,
      status: 'failed',
      jobSummary: expect.stringContaining('A percentage'),
    });
    box.github.intercept = () => undefined;
    expect((await box.run()).code).toBe(0);
    expect(box.github.threads).toHaveLength(1);
    expect(box.github.comments).toHaveLength(1);
  }),
);

test(
  'a rate limit that outlasts the job is not waited for',
  sandboxed(async (box) => {
    box.open();
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3000) };
    box.github.intercept = ({ line }) =>
      line.endsWith('graphql')
        ? { headers, json: { errors: [{ type: 'RATE_LIMITED', message: 'Exceeded' }] } }
        : undefined;
    expect(await box.run()).toMatchObject({
      status: 'failed',
      calls: [],
      errors: expect.stringContaining('again later'),
    });
  }),
);
