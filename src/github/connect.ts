import type { Forge } from '../forge/forge.js';
import type { Host } from '../support/host.js';
import { GitHub } from './client.js';
import { githubCommits } from './commits.js';
import type { Connection } from './connection.js';
import { githubContents } from './contents.js';
import { githubIssues } from './issues.js';
import { pastPulls, repositoriesOf } from './past-pulls.js';
import { githubPulls } from './pulls.js';
import { githubRouter } from './router.js';
import { githubRuns } from './runs.js';

/** The one way to GitHub, for both fronts. */
export function connectGitHub(
  connection: Connection,
  { log, signal, postSignal, publishSignal }: Pick<Host, 'log' | 'signal' | 'postSignal' | 'publishSignal'>,
): Forge {
  const reading = new GitHub(connection, log, signal);
  // Writes go on after the work has been stopped, so that what was paid for is saved.
  const publishing = reading.until(publishSignal);
  const pulls = githubPulls(publishing, reading.until(postSignal));
  return {
    url: reading.repositoryUrl,
    isEnterpriseServer: /\/api\/v3\/?$/.test(connection.apiUrl),
    pulls,
    contents: githubContents(reading),
    commits: githubCommits(publishing),
    issues: githubIssues(publishing),
    runs: githubRuns(reading),
    router: githubRouter(publishing),
    history: { pastPulls: (since) => pastPulls(reading, since), repositoriesOfOwner: () => repositoriesOf(reading) },
  };
}
