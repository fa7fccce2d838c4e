// GitHub on loopback, with the URL layout of GitHub Enterprise Server: git over HTTP, REST and GraphQL.
import { spawn } from 'node:child_process';
import { gunzipSync } from 'node:zlib';
import { TOKEN } from './box.js';
import { Faults } from './github-faults.js';
import { answerGraphql } from './github-graphql.js';
import { Page } from './github-page.js';
import { answerRest } from './github-rest.js';
import { storedLog } from './github-runs.js';
import { listen, reply } from './loopback.js';
import { BARE_ENV } from './origin.js';

function serveGit({ origin, transfers }, request, body, response) {
  if (request.headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`)
    return reply(response, { status: 401 });
  const advertising = request.method === 'GET';
  const args = [
    '-c',
    'uploadpack.allowAnySHA1InWant=true',
    'upload-pack',
    '--stateless-rpc',
    ...(advertising ? ['--advertise-refs'] : []),
  ];
  const git = spawn('git', [...args, origin.path], { env: { ...BARE_ENV, GIT_PROTOCOL: 'version=2' } });
  response.writeHead(200, {
    'content-type': `application/x-git-upload-pack-${advertising ? 'advertisement' : 'result'}`,
  });
  const asked = request.headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body;
  git.stdin.on('error', () => {}).end(asked);
  if (asked.includes('command=fetch')) {
    const transfer = { bytes: 0 };
    transfers.push(transfer);
    git.stdout.on('data', (chunk) => (transfer.bytes += chunk.length));
  }
  git.stdout.pipe(response);
}

export async function startGitHub(origin) {
  const github = Object.assign(new Page(), {
    origin,
    requests: [],
    /** Oldest first. `addRun` and `addIssue` fill these. */
    workflowRuns: [],
    jobs: [],
    tracker: [],
    /** The pull requests of other repositories, as `{ 'owner/name': [like those of history] }`. */
    otherPulls: {},
    /** The files of each commit that a ref of another repository has led to, by `owner/name@sha`. */
    otherCommits: new Map(),
    /** The size of the answer to each of git's requests for objects. */
    transfers: [],
    faults: new Faults({ status: 400, json: { message: 'Scripted refusal' } }),
  });
  const server = await listen(async (incoming, raw, response) => {
    const url = new URL(incoming.url, github.url);
    if (url.pathname.startsWith('/acme/shop.git/')) return serveGit(github, incoming, raw, response);
    const body = raw.length > 0 ? JSON.parse(raw) : {};
    const isGraphql = url.pathname === '/api/graphql';
    const write = isGraphql ? /^\s*mutation/.test(body.query) : incoming.method !== 'GET';
    const { method, headers } = incoming;
    const request = { method, url, accept: headers.accept, body, write, line: `${method} ${url.pathname}` };
    github.requests.push(request);
    const proceed = async () => {
      const log = storedLog(github, url);
      if (log) return log;
      if (!headers.authorization?.endsWith(` ${TOKEN}`)) return { status: 401, json: { message: 'Bad credentials' } };
      return isGraphql ? answerGraphql(github, body) : answerRest(github, request);
    };
    const answer = (await github.faults.apply(request, proceed)) ?? (await proceed());
    if (answer === 'drop') response.destroy();
    else reply(response, { ...answer, headers: { date: new Date(github.now()).toUTCString(), ...answer.headers } });
  });
  return Object.assign(github, server);
}
