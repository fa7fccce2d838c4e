import { Git } from '../../src/git/git.js';
import { boxed } from '../harness/box.js';
import { BARE_ENV } from '../harness/origin.js';

test(
  'a git that cannot start or was stopped is an error, even where failing is an answer',
  boxed(async (box) => {
    const git = new Git(box.path('temp'), BARE_ENV, new AbortController().signal);
    expect(await git.attempt('no-such-command')).toBeUndefined();
    await expect(git.until(AbortSignal.abort(new Error('Stopped.'))).attempt('version')).rejects.toThrow('Stopped.');
    const { PATH } = process.env;
    process.env.PATH = box.path('temp');
    try {
      const missing = new Git(box.path('temp'), BARE_ENV, new AbortController().signal);
      await expect(missing.attempt('version')).rejects.toThrow('git could not be started. Install git');
    } finally {
      process.env.PATH = PATH;
    }
  }),
);
