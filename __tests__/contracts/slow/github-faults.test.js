// Whole reviews through the real client, while GitHub fails.
import { atEveryRequest, expectOneWholeReview } from '../../harness/every-request.js';
import { withRealClient } from '../../harness/real-client.js';

const SERVER_ERROR = { status: 500, json: { message: 'Server Error' } };
const RATE_LIMIT = {
  status: 403,
  headers: { 'retry-after': '0' },
  json: { message: 'You have exceeded a secondary rate limit.' },
};

test.each([
  ['a 500', { reply: SERVER_ERROR }],
  ['a 502 after storing', { reply: { status: 502, json: { message: 'Bad Gateway' } }, stored: true }],
  ['a rate limit', { reply: RATE_LIMIT }],
  ['a dropped connection', { reply: 'drop', stored: true }],
])('%s at any request loses and doubles nothing', (_, fault) =>
  atEveryRequest(withRealClient, async (box, isChosen) => {
    box.github.faults.fail(isChosen, fault);
    expectOneWholeReview(box, await box.run());
  }),
);

test(
  'a rate limit that outlasts the job is not waited for',
  withRealClient(async (box) => {
    box.open();
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3000) };
    box.github.faults.fail(/graphql$/, {
      reply: { headers, json: { errors: [{ type: 'RATE_LIMITED', message: 'Exceeded' }] } },
    });
    expect(await box.run()).toMatchObject({
      status: 'failed',
      calls: [],
      errors: expect.stringContaining('again later'),
    });
  }),
);
