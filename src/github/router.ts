import { failedAs } from '../forge/error.js';
import type { Router, WantedLabels } from '../forge/forge.js';
import { messageOf } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { type GitHub, WRITE_PULLS } from './client.js';

export function githubRouter(github: GitHub): Router {
  return {
    addLabels: ({ kind, number }, wanted, before) =>
      addLabels(github, number, wanted, before, kind === 'issue' ? 'issues: write' : WRITE_PULLS),
    requestReviewers: (number, names) => requestReviewers(github, number, names),
  };
}

async function addLabels(
  github: GitHub,
  number: number,
  { conventional, chosen }: WantedLabels,
  before: string[],
  needs: string,
): Promise<string[]> {
  const { octokit, repo, log } = github;
  const wanted = unique([...(conventional ? [conventional] : []), ...chosen]).filter(
    (name) => !before.some((old) => sameName(old, name)),
  );
  if (wanted.length === 0) return [];
  try {
    const [existing, events] = await Promise.all([
      github.call({ purpose: 'list the labels', needs }, () =>
        octokit.paginate(octokit.rest.issues.listLabelsForRepo, { ...repo, per_page: 100 }),
      ),
      github.call({ purpose: 'list the label events', needs }, () =>
        octokit.paginate(octokit.rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 }),
      ),
    ]);
    const removed = events.flatMap((event) =>
      event.event === 'unlabeled' && 'label' in event ? [event.label.name] : [],
    );
    const labels = wanted.flatMap((name) => {
      // Adding an unknown label would create it.
      const label = existing.find((candidate) => sameName(candidate.name, name));
      if (!label && chosen.includes(name))
        log.warn(
          `The label ${name} was not applied, because the repository does not have it. Create it, or take it out of triage.labels.`,
        );
      return label && !removed.some((old) => sameName(old, name)) ? [label.name] : [];
    });
    if (labels.length > 0)
      await github.call({ purpose: `add the labels ${labels.join(', ')}`, needs }, () =>
        octokit.rest.issues.addLabels({ ...repo, issue_number: number, labels }),
      );
    return labels;
  } catch (error) {
    log.warn(messageOf(error));
    return [];
  }
}

/** Gives those who were requested. One bad name makes GitHub refuse them all, so then each is asked for alone. */
async function requestReviewers(github: GitHub, number: number, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const request = {
    ...github.repo,
    pull_number: number,
    reviewers: names.filter((name) => !name.includes('/')),
    team_reviewers: names.flatMap((name) => name.split('/').slice(1)),
  };
  try {
    await github.call({ purpose: `request a review from ${names.join(', ')}`, needs: WRITE_PULLS }, () =>
      github.octokit.rest.pulls.requestReviewers(request),
    );
    return names;
  } catch (error) {
    const requested: string[] = [];
    if (names.length === 1 || !failedAs(error, 'refused', 'denied', 'missing')) github.log.warn(messageOf(error));
    else for (const name of names) requested.push(...(await requestReviewers(github, number, [name])));
    return requested;
  }
}

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
