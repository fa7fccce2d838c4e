import type { LinkedIssue } from '../forge/contents.js';
import { messageOf } from '../support/errors.js';
import type { GitHub } from './client.js';

interface IssueNode {
  number: number;
  title: string;
  body: string;
  repository: { nameWithOwner: string; isPrivate: boolean };
}

interface IssueData {
  repository: {
    isPrivate: boolean;
    pullRequest: { closingIssuesReferences: { nodes: (IssueNode | null)[] | null } | null } | null;
  };
}

const QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    isPrivate
    pullRequest(number: $number) {
      closingIssuesReferences(first: 5) { nodes { number title body repository { nameWithOwner isPrivate } } }
    }
  }
}`;

/** The issues that a pull request closes, as far as the token may read them. A review can do without. */
export async function readLinkedIssues(github: GitHub, number: number): Promise<LinkedIssue[]> {
  try {
    // It is not worth a retry or a wait.
    const { repository } = await github.graphql<IssueData>(QUERY, { ...github.repo, number });
    return (repository.pullRequest?.closingIssuesReferences?.nodes ?? []).flatMap((issue) => {
      // The model may repeat what it reads, and a public repository's comments are public.
      if (!issue || (issue.repository.isPrivate && !repository.isPrivate)) return [];
      return [{ name: `${issue.repository.nameWithOwner}#${issue.number}`, title: issue.title, body: issue.body }];
    });
  } catch (error) {
    github.log.info(
      `The review goes without the issues that this closes, which need issues: read. ${messageOf(error)}`,
    );
    return [];
  }
}
