import type { Commits, NewCommit } from '../forge/commits.js';
import { tolerate } from '../forge/error.js';
import { messageOf } from '../support/errors.js';
import { splitLines } from '../support/text.js';
import type { GitHub } from './client.js';

const NEEDS = 'contents: write';
const BRANCH_MOVED = /Expected branch to point to/;
const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }`;

export function githubCommits(github: GitHub): Commits {
  const { octokit, repo } = github;
  return {
    async mayCommit() {
      // No call tells a token's permissions. An empty blob that no commit holds changes nothing.
      const made = await github
        .call({ purpose: 'check that it may commit', needs: NEEDS }, () =>
          octokit.rest.git.createBlob({ ...repo, content: '' }),
        )
        .catch(tolerate('denied', 'missing'));
      return made !== undefined;
    },
    commit: (wanted) => commit(github, wanted),
    async findCommit(branch, line) {
      const { data } = await github.call({ purpose: `read the commits of ${branch}`, needs: 'contents: read' }, () =>
        octokit.rest.repos.listCommits({ ...repo, sha: `refs/heads/${branch}`, per_page: 100 }),
      );
      return data.find((each) => splitLines(each.commit.message).includes(line))?.sha;
    },
  };
}

function commit(github: GitHub, { branch, parent, headline, body, files }: NewCommit): Promise<string | undefined> {
  const { owner, repo } = github.repo;
  const input = {
    branch: { repositoryNameWithOwner: `${owner}/${repo}`, branchName: branch },
    expectedHeadOid: parent,
    message: { headline, body },
    fileChanges: { additions: [...files].map(([path, content]) => ({ path, contents: content.toString('base64') })) },
  };
  return github.call({ purpose: `commit to ${branch}`, needs: NEEDS, once: true }, () =>
    github.graphql<{ createCommitOnBranch: { commit: { oid: string } } }>(MUTATION, { input }).then(
      ({ createCommitOnBranch }) => createCommitOnBranch.commit.oid,
      (error: unknown) => {
        if (BRANCH_MOVED.test(messageOf(error))) return undefined;
        throw error;
      },
    ),
  );
}
