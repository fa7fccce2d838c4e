import { githubPulls } from '../../src/github/pulls.js';
import { connected } from '../harness/connected.js';
import { MISSING } from '../harness/github-replies.js';

test.each([
  ['maintain', true],
  ['write', false],
])(
  'a custom role that is based on %s counts as that, and is looked up once',
  connected(async ({ github, client }, base, maintains) => {
    github.roles.author = { name: 'release-maintainer', base };
    const forge = githubPulls(client, client);
    expect([await forge.canWrite('author'), await forge.canMaintain('author')]).toEqual([true, maintains]);
    expect(github.requests).toHaveLength(1);
  }),
);

test.each([
  ['only the name of the role', { json: { permission: 'write', role_name: 'maintain', user: null } }, true],
  ['no such person', MISSING, false],
])(
  'an answer with %s is understood',
  connected(async ({ github, client }, _, reply, maintains) => {
    github.faults.fail(/\/permission$/, { reply });
    expect(await githubPulls(client, client).canMaintain('someone')).toBe(maintains);
  }),
);
