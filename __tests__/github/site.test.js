// Which host gets the token. No request leaves the process: the client's fetch is a stub.
import { readRunner } from '../../src/action/runner.js';
import { connectionTo, serverFor } from '../../src/cli/github.js';
import { GitHub } from '../../src/github/client.js';
import { Secrets } from '../../src/support/secrets.js';

/** The addresses of one REST call and one GraphQL call. */
async function asked(connection) {
  const urls = [];
  const fetch = async (url) => (urls.push(url), Response.json({ data: {} }));
  const github = new GitHub({ token: 'made-up', ...connection }, {}, new AbortController().signal);
  github.octokit.hook.before('request', (options) => void (options.request.fetch = fetch));
  await github.octokit.rest.repos.get({ owner: 'acme', repo: 'shop' });
  await github.graphql('query { viewer { login } }', {});
  return urls;
}

function connect(address, env = {}) {
  const host = { env, secrets: new Secrets() };
  return connectionTo({ owner: 'acme', repo: 'shop' }, serverFor(address, host), 'made-up', [], host);
}

const PUBLIC = ['https://api.github.com/repos/acme/shop', 'https://api.github.com/graphql'];
const SERVER = ['https://git.corp.invalid/api/v3/repos/acme/shop', 'https://git.corp.invalid/api/graphql'];

test.each([
  ['https://git.corp.invalid/acme/shop.git', SERVER],
  ['https://ann:word@Git.Corp.invalid/acme/shop/pull/7', SERVER],
  ['git@git.corp.invalid:acme/shop.git', SERVER],
  ['ssh://git@git.corp.invalid:2222/acme/shop', SERVER],
  ['ssh://git.corp.invalid/acme/shop', SERVER],
  ['https://acme.ghe.com/acme/shop', PUBLIC.map((url) => url.replace('github', 'acme.ghe'))],
  ['git@github.com:acme/shop.git', PUBLIC],
  ['git@github.com-work:acme/shop.git', PUBLIC],
  ['ssh://git@ssh.github.com:443/acme/shop.git', PUBLIC],
  ['../shop.git', PUBLIC],
  ['', PUBLIC],
])('in a terminal, the address %j decides', async (address, urls) => {
  expect(await asked(connect(address))).toEqual(urls);
});

test('GITHUB_API_URL wins over the address, and GH_HOST counts where there is none', async () => {
  expect(await asked(connect('git@gitlab.com:a/b', { GITHUB_API_URL: 'https://git.corp.invalid/api/v3/' }))).toEqual(
    SERVER,
  );
  expect(await asked(connect('', { GH_HOST: 'git.corp.invalid' }))).toEqual(SERVER);
});

test.each(['git@gitlab.com:acme/shop.git', 'work:acme/shop'])('%s gets no token', (address) => {
  expect(() => connect(address)).toThrow(/was not sent.*GITHUB_API_URL/);
});

test.each([
  [{ GITHUB_API_URL: 'https://git.corp.invalid/api/v3' }, SERVER],
  [{ GITHUB_SERVER_URL: 'https://git.corp.invalid' }, SERVER],
  [{}, PUBLIC],
])('the action works out from %j what the runner does not set', async (env, urls) => {
  expect(await asked(readRunner(env).site)).toEqual(urls);
});
