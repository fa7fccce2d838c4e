// An in-process box whose forge is the real client, which talks to the HTTP stand-in.
import { GitHub } from '../../src/github/client.js';
import { githubCommits } from '../../src/github/commits.js';
import { githubContents } from '../../src/github/contents.js';
import { GitHubForge } from '../../src/github/forge.js';
import { githubRouter } from '../../src/github/router.js';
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

  forgeFor({ given: { token }, runner }, { log, publishSignal }) {
    const github = new GitHub({ ...runner.site, token }, log, publishSignal);
    return {
      forge: new GitHubForge(github),
      contents: githubContents(github),
      commits: githubCommits(github),
      router: githubRouter(github),
    };
  }
}

export const withRealClient = wrapperFor(RealClientBox);
