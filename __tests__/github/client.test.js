import { GitHub } from '../../src/github/client.js';
import { ACTION_WORDS } from '../../src/github/connection.js';
import { abortAfter } from '../../src/support/stop.js';

describe("GitHub's rate limit", () => {
  /** Ends the wait as soon as it is announced. */
  async function limitedFor(seconds, minutesLeft) {
    const [controller, said] = [new AbortController(), []];
    abortAfter(controller, minutesLeft * 60_000, minutesLeft);
    const log = { info: (line) => (said.push(line), controller.abort()) };
    const limit = Object.assign(new Error('rate limit'), { status: 403, headers: { 'retry-after': String(seconds) } });
    const error = await new GitHub({ token: 'made-up', words: ACTION_WORDS }, log, controller.signal)
      .call({ purpose: 'post', needs: '' }, () => Promise.reject(limit))
      .catch(({ message }) => message);
    return { said, error };
  }

  test('is waited for if it ends within the time limit', async () => {
    expect((await limitedFor(180, 4)).said).toEqual([expect.stringMatching(/waiting 180 s, until [\d:]{8} UTC/)]);
  });

  test('fails at once if it ends later, and says when', async () => {
    expect(await limitedFor(90, 1)).toEqual({ said: [], error: expect.stringMatching(/lasts until [\d:]{8} UTC/) });
  });
});
