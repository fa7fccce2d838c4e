import { pastPulls, repositoriesOf } from '../../src/github/past-pulls.js';
import { connected } from '../harness/connected.js';

const gateway = (status) => ({ status, json: { message: "We couldn't respond to your request in time." } });
const sizesAsked = ({ requests }) => requests.map(({ body }) => body.variables.first);

/** Gives the numbers of all the pull requests. */
function fill(github, amount) {
  github.pull.head = 'a'.repeat(40);
  while (github.all.length < amount) github.addPull({ state: 'MERGED' });
  return github.all.map(({ pull }) => pull.number);
}

async function numbersRead(client) {
  const numbers = [];
  for await (const { number } of pastPulls(client)) numbers.push(number);
  return numbers;
}

test.each([502, 504])(
  'a page that ends in %i is halved until it comes, and no pull request is lost or read twice',
  connected(async ({ github, client }, status) => {
    const all = fill(github, 80);
    github.faults.fail(({ body: { variables } }) => variables.after && variables.first > 12, {
      reply: gateway(status),
    });
    expect(await numbersRead(client)).toEqual(all);
    expect(sizesAsked(github)).toEqual([50, 50, 25, 12, 12, 12]);
  }),
);

test(
  'a page of one is tried again as it is',
  connected(async ({ github, client }) => {
    const all = fill(github, 2);
    github.faults.fail(() => true, { reply: gateway(502), times: 6 });
    expect(await numbersRead(client)).toEqual(all);
    expect(sizesAsked(github)).toEqual([50, 25, 12, 6, 3, 1, 1, 1]);
  }),
);

test(
  'a refusal is an error at once',
  connected(async ({ github, client }) => {
    github.faults.fail(() => true, { reply: { status: 403, json: { message: 'Forbidden' } } });
    await expect(numbersRead(client)).rejects.toMatchObject({ kind: 'denied' });
    expect(sizesAsked(github)).toEqual([50]);
  }),
);

test(
  "an organisation's repositories past the hundredth are listed, and no other owner's",
  connected(async ({ github, client }) => {
    const names = Array.from({ length: 210 }, (_, index) => `app-${100 + index}`);
    for (const name of names) github.otherRepositories[`acme/${name}`] = {};
    github.otherRepositories['rival/app'] = {};
    expect(await repositoriesOf(client)).toEqual([...names, 'shop'].map((repo) => ({ owner: 'acme', repo })));
    expect(github.requests).toHaveLength(3);
  }),
);
