// An in-process box whose forge is the real client, which talks to the HTTP stand-in.
import { connectGitHub } from '../../src/github/connect.js';
import { ACTION_WORDS } from '../../src/github/connection.js';
import { withHost } from '../../src/support/host.js';
import { wrapperFor } from './box.js';
import { startGitHub } from './github-stand-in.js';
import { InProcessBox } from './in-process.js';

class RealClientBox extends InProcessBox {
  static async start() {
    const box = new RealClientBox();
    return Object.assign(box, { github: await startGitHub(box.origin) });
  }

  close() {
    this.github.close();
    super.close();
  }

  withHost({ runner: { env, temp }, given, secrets, log }, job) {
    return withHost({ env, temp, secrets, log, timeoutMinutes: given.options.timeoutMinutes }, job);
  }

  forgeFor({ given: { token }, runner }, host) {
    return connectGitHub({ ...runner.site, token, logins: [], words: ACTION_WORDS }, host);
  }
}

export const withRealClient = wrapperFor(RealClientBox);
