// The other tests trust the stand-ins for GitHub and the model, so their own rules are checked here.
import { TOKEN } from '../harness/box.js';
import { IDENTITIES } from '../harness/github-page.js';
import { sandboxed } from '../harness/sandbox.js';

async function send({ github }, method, path, body) {
  const response = await fetch(new URL(path, `${github.url}/api/v3/repos/acme/shop/`), {
    method,
    headers: { authorization: `token ${TOKEN}` },
    body: JSON.stringify(body),
  });
  return { status: response.status, json: response.status === 204 ? undefined : await response.json() };
}
const ask = async (box, query) => (await send(box, 'POST', '/api/graphql', { query })).json;

async function readPull(box, fields) {
  const { data, errors } = await ask(
    box,
    `{ repository(owner: "acme", name: "shop") { pullRequest(number: 1) { ${fields} } } }`,
  );
  expect(errors).toBeUndefined();
  return data.repository.pullRequest;
}

const addThread = ({ github }) => github.add(github.threads, { path: 'a.js', line: 1, body: 'First' });

test(
  'a thread has replies, edits and reactions, and outlives its first comment',
  sandboxed(async (box) => {
    box.open();
    const thread = addThread(box);
    const { comment } = box.reply('author', thread, 'Why?').payload;
    expect(comment).toMatchObject({ in_reply_to_id: thread.id, user: { login: 'author' } });
    expect((await send(box, 'POST', `pulls/1/comments/${comment.id}/replies`, { body: 'No' })).status).toBe(404);

    box.github.identity = IDENTITIES.app;
    const { json: answer } = await send(box, 'POST', `pulls/1/comments/${thread.id}/replies`, { body: 'Because' });
    await send(box, 'PATCH', `pulls/comments/${answer.id}`, { body: 'Because.' });
    const react = () => send(box, 'POST', `pulls/comments/${comment.id}/reactions`, { content: '+1' });
    expect((await react()).status).toBe(201);
    expect((await react()).status).toBe(200);
    expect((await send(box, 'DELETE', `pulls/comments/${thread.id}`)).status).toBe(204);

    const fields =
      'body viewerDidAuthor createdAt updatedAt lastEditedAt reactionGroups { content reactors { totalCount } }';
    const { reviewThreads } = await readPull(
      box,
      `reviewThreads(first: 9) { nodes { comments(last: 9) { nodes { ${fields} } } } }`,
    );
    expect(reviewThreads.nodes[0].comments.nodes).toMatchObject([
      {
        body: 'Why?',
        viewerDidAuthor: false,
        lastEditedAt: null,
        reactionGroups: expect.arrayContaining([{ content: 'THUMBS_UP', reactors: { totalCount: 1 } }]),
      },
      { body: 'Because.', viewerDidAuthor: true, lastEditedAt: expect.any(String) },
    ]);
  }),
);

test(
  'resolving and statuses each need their permission',
  sandboxed(async (box) => {
    box.open();
    const thread = addThread(box);
    const mutate = (name) =>
      ask(box, `mutation { ${name}ReviewThread(input: { threadId: "${thread.threadId}" }) { thread { id } } }`);
    const setStatus = (description) =>
      send(box, 'POST', `statuses/${box.github.pull.head}`, { state: 'failure', context: 'gate', description });
    expect((await mutate('resolve')).errors).toMatchObject([{ type: 'FORBIDDEN' }]);
    expect((await setStatus('Blocked')).status).toBe(403);

    Object.assign(box.github.permissions, { contents: 'write', statuses: 'write' });
    await mutate('resolve');
    expect(thread.resolvedBy).toBe(IDENTITIES.job);
    await mutate('unresolve');
    expect(thread.resolvedBy).toBeUndefined();
    await setStatus('Blocked');
    expect((await setStatus('🔴')).status).toBe(422);
    expect(box.github.statusOf('gate')).toMatchObject({ state: 'failure', description: 'Blocked' });
  }),
);

test(
  'a pull request shows its lock, labels, base branch, linked issues and files',
  sandboxed(async (box) => {
    box.open({
      locked: true,
      baseBranch: 'release',
      closes: [{ number: 7, title: 'Coupons', body: '' }],
      change: { 'a.js': 'a' },
    });
    box.github.labels = ['bug'];
    box.github.otherRepositories['acme/.github'] = { 'REVIEW.md': 'Shared' };
    const fields =
      'locked baseRefName labels(first: 9) { nodes { name } } closingIssuesReferences(first: 9) { nodes { number } }';
    expect(await readPull(box, fields)).toEqual({
      locked: true,
      baseRefName: 'release',
      labels: { nodes: [{ name: 'bug' }] },
      closingIssuesReferences: { nodes: [{ number: 7 }] },
    });
    expect((await send(box, 'POST', 'issues/1/comments', { body: 'Hello' })).status).toBe(403);
    expect((await send(box, 'GET', 'contents/a.js')).status).toBe(404);
    expect((await send(box, 'GET', `contents/a.js?ref=${box.github.pull.head}`)).json.content).toBe(btoa('a'));
    expect((await send(box, 'GET', '../.github/contents/REVIEW.md')).json.content).toBe(btoa('Shared'));
  }),
);

test(
  'the maintain role shows as write in `permission`, and by its name in `role_name`',
  sandboxed(async (box) => {
    const { json } = await send(box, 'GET', 'collaborators/maintainer/permission');
    expect(json).toMatchObject({ permission: 'write', role_name: 'maintain' });
    expect(json.user.permissions).toEqual({ pull: true, triage: true, push: true, maintain: true, admin: false });
  }),
);

test(
  'the scripted model fills in required fields that can be blank',
  sandboxed(async ({ model }) => {
    const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });
    const item = object({
      same_as: { type: ['string', 'null'] },
      evidence: { type: 'array' },
      text: { type: 'string' },
    });
    const schema = {
      ...object({ done: { type: 'boolean' }, list: { type: 'array', items: { $ref: '#/definitions/item' } } }),
      definitions: { item },
    };
    model.review = () => ({ answer: { list: [{}, { same_as: 'pm-1' }] } });
    const body = JSON.stringify({ input: [], text: { format: { schema } } });
    const stream = await (await fetch(`${model.url}/v1/responses`, { method: 'POST', body })).text();
    const [{ text }] = JSON.parse(/^data: (.*)/m.exec(stream)[1]).item.content;
    expect(JSON.parse(text)).toEqual({
      done: false,
      list: [
        { same_as: null, evidence: [] },
        { same_as: 'pm-1', evidence: [] },
      ],
    });
  }),
);
