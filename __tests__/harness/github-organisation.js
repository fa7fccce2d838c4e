// The stand-in's routes for what lies around acme/shop: people's roles, and the other repositories.
import { createHash } from 'node:crypto';
import { userJson } from './github-payloads.js';
import { fileReply, MISSING, paged } from './github-replies.js';

const LADDER = ['read', 'triage', 'write', 'maintain', 'admin'];
const FLAGS = ['pull', 'triage', 'push', 'maintain', 'admin'];

/** `permission` knows only the three old roles. */
function accessJson({ writers, roles }, login) {
  const role = writers.includes(login) ? (roles[login] ?? 'write') : 'read';
  const { name = role, base = role } = role;
  const permissions = Object.fromEntries(FLAGS.map((flag, rank) => [flag, rank <= LADDER.indexOf(base)]));
  const permission = base === 'maintain' ? 'write' : base;
  return { permission, role_name: name, user: { ...userJson(login), role_name: name, permissions } };
}

/** The names of all repositories that the token can read, in order. */
export const repositoryNames = ({ otherRepositories, otherPulls }) =>
  [...new Set(['acme/shop', ...Object.keys({ ...otherRepositories, ...otherPulls })])]
    .filter((name) => !name.includes('@'))
    .sort();

function repositoryJson(fullName) {
  const [login, name] = fullName.split('/');
  return { full_name: fullName, name, owner: { login } };
}

export function organisationRoutes(github, request) {
  const { otherRepositories, otherCommits } = github;
  const filesAt = (name, ref) => {
    const key = ref ? `${name}@${ref}` : name;
    return otherRepositories[key] ?? otherCommits.get(key);
  };
  const repository = 'GET /api/v3/repos/([^/]+/[^/]+)';
  return {
    'GET collaborators/(.+)/permission': (login) => ({ json: accessJson(github, login) }),
    'GET /api/v3/orgs/([^/]+)/repos': (owner) => {
      const names = repositoryNames(github).filter((name) => name.startsWith(`${owner}/`));
      return names.length > 0 ? paged(names.map(repositoryJson), request) : MISSING;
    },
    [repository]: (name) => (otherRepositories[name] ? { json: repositoryJson(name) } : MISSING),
    [`${repository}/commits/(.+)`]: (name, ref) => {
      if (!otherRepositories[name]) return MISSING;
      const files = filesAt(name, ref);
      if (!files) return { status: 422, json: { message: `No commit found for SHA: ${ref}` } };
      const sha = createHash('sha1').update(JSON.stringify(files)).digest('hex');
      otherCommits.set(`${name}@${sha}`, { ...files });
      return { json: { sha } };
    },
    [`${repository}/contents/(.+)`]: (name, path) =>
      fileReply(filesAt(name, request.url.searchParams.get('ref'))?.[path], request),
  };
}
