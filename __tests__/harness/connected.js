import { GitHub } from '../../src/github/client.js';
import { ACTION_WORDS } from '../../src/github/connection.js';
import { TOKEN } from './box.js';
import { startGitHub } from './github-stand-in.js';

/** Wraps a test's body, which gets the HTTP stand-in without a repository, the real client, and its warnings. */
export const connected =
  (body) =>
  async (...args) => {
    const [github, warnings] = [await startGitHub(), []];
    const site = { serverUrl: github.url, apiUrl: `${github.url}/api/v3`, graphqlUrl: `${github.url}/api/graphql` };
    const log = { info: () => {}, warn: (line) => warnings.push(line) };
    const client = new GitHub(
      { ...site, owner: 'acme', repo: 'shop', token: TOKEN, logins: [], words: ACTION_WORDS },
      log,
      new AbortController().signal,
    );
    try {
      await body({ github, client, warnings }, ...args);
    } finally {
      github.close();
    }
  };
