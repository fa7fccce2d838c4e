import type { GitHub } from './client.js';

/** The repositories that the token can see of the connection's owner. */
export async function repositoriesOf(github: GitHub): Promise<GitHub['repo'][]> {
  const {
    octokit,
    repo: { owner },
  } = github;
  const call = { purpose: `list the repositories of the organisation ${owner}`, needs: 'metadata: read' };
  const all = await github.call(call, () =>
    octokit.paginate(octokit.rest.repos.listForOrg, { org: owner, sort: 'full_name', per_page: 100 }),
  );
  return all.map((each) => ({ owner: each.owner.login, repo: each.name }));
}
