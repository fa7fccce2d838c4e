// A model that says what a test tells it to, behind Anthropic's Messages API and OpenAI's Responses API.
// A script takes a call and gives { answer }, { tool, input }, { text } or { status, message }, and optionally `tokens`.
import { listen, reply } from './loopback.js';

export const findings = (list = [], more = {}) => ({ answer: { summary: '', findings: list, earlier: [], ...more } });
export const verdicts = (ids, holds) => ({
  answer: { verdicts: ids.map((id) => ({ id, holds, reason: 'Scripted verdict.' })) },
});
export const classified = (more) => ({
  answer: { type: 'chore', risk: 'low', summary: 'Scripted triage.', issue: null, labels: [], ...more },
});
export const replies = (reply, more) => ({ answer: { reply, stands: true, ...more } });
/** Tests as { path, content }, of which the first is run, and edits as { file, old, new }. */
export const offers = (tests, edits = [], more = {}) => ({
  answer: { tests, run: tests[0]?.path ?? null, edits, note: '', ...more },
});
export const fixes = (edits = [], note = '') => ({ answer: { edits, note } });
export const diagnoses = (failures = []) => ({ answer: { failures } });
export const helps = (more) => ({ answer: { duplicates: [], missing: [], evidence: [], ...more } });
export const useTool = (name, input) => ({ tool: `mcp__repo__${name}`, input });
/** Makes these calls in turn, then answers. */
export const inTurn =
  (calls, last = findings()) =>
  (call) =>
    calls[call.results.length] ?? last;
export const silence = () => new Promise(() => {});

const flatten = (content) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n');

/** Fills in the required fields that a script left out, where the schema allows null, an empty list or false. */
export function completed(value, schema, root = schema) {
  const resolved = (part) =>
    (part?.$ref
      ? part.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], root)
      : part) ?? {};
  const { items, properties, required = [] } = resolved(schema);
  if (Array.isArray(value)) return value.map((item) => completed(item, items, root));
  if (!properties || typeof value !== 'object' || value === null) return value;
  const blanks = required.map((name) => [name, blankFor(resolved(properties[name]))]);
  const given = Object.entries(value).map(([name, field]) => [name, completed(field, properties[name], root)]);
  return Object.fromEntries([...blanks, ...given].filter(([, field]) => field !== undefined));
}

function blankFor({ type, anyOf = [] }) {
  const types = [type, ...anyOf.map((choice) => choice.type)].flat();
  if (types.includes('null')) return null;
  if (types.includes('array')) return [];
  return types.includes('boolean') ? false : undefined;
}

/** A question is told by the first of these fields that its schema has. A proof has `edits` too. */
const KINDS = {
  verdicts: 'verify',
  risk: 'triage',
  stands: 'reply',
  lessons: 'learn',
  tests: 'prove',
  edits: 'fix',
  failures: 'diagnosis',
  duplicates: 'issue',
};

function readMessages(body) {
  const parts = body.messages.flatMap(({ content }) => content);
  return {
    schema: body.tools?.find(({ name }) => name === 'StructuredOutput')?.input_schema,
    tools: (body.tools ?? []).map(({ name }) => name),
    system: flatten(body.system),
    prompt: body.messages.map(({ content }) => flatten(content)).join('\n'),
    results: parts.filter(({ type }) => type === 'tool_result').map(({ content }) => flatten(content)),
  };
}

function readResponses(body) {
  const said = (role) =>
    body.input
      .filter((item) => item.role === role)
      .map(({ content }) => flatten(content))
      .join('\n');
  const offered = [...(body.tools ?? []), ...body.input.flatMap((item) => item.tools ?? [])];
  return {
    schema: body.text?.format?.schema,
    tools: offered.flatMap(
      (tool) => tool.tools?.map(({ name }) => `${tool.name}__${name}`) ?? [tool.name ?? tool.type],
    ),
    system: said('developer'),
    prompt: said('user'),
    results: body.input.filter(({ type }) => type === 'function_call_output').map(({ output }) => flatten(output)),
  };
}

function messageEvents({ answer, tool, input, text, stopReason }, usage, id, model) {
  const block =
    answer || tool
      ? { type: 'tool_use', id: `toolu_${id}`, name: tool ?? 'StructuredOutput', input: {} }
      : { type: 'text', text: '' };
  const delta = block.name
    ? { type: 'input_json_delta', partial_json: JSON.stringify(answer ?? input) }
    : { type: 'text_delta', text };
  return [
    {
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: stopReason ?? (block.name ? 'tool_use' : 'end_turn') }, usage },
    { type: 'message_stop' },
  ];
}

function responseEvents({ answer, tool, input, text, remark }, usage, id) {
  const [, namespace, name] = /^(?:(.+)__)?(.+)$/.exec(tool) ?? [];
  const message = (said) => ({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: said }] });
  const item = tool
    ? { type: 'function_call', call_id: `call_${id}`, namespace, name, arguments: JSON.stringify(input) }
    : message(text ?? JSON.stringify(answer));
  return [
    ...(remark ? [{ type: 'response.output_item.done', item: message(JSON.stringify(remark)) }] : []),
    { type: 'response.output_item.done', item },
    {
      type: 'response.completed',
      response: { id: `resp_${id}`, usage: { ...usage, total_tokens: usage.input_tokens + usage.output_tokens } },
    },
  ];
}

/** One script for each kind of question, and the calls so far. */
export const scriptedModel = () => ({
  calls: [],
  review: () => findings(),
  verify: ({ ids }) => verdicts(ids, true),
  triage: () => classified(),
  reply: () => replies('Scripted reply.'),
  learn: () => ({ answer: { lessons: [] } }),
  prove: () => offers([]),
  fix: () => fixes(),
  diagnosis: () => diagnoses(),
  issue: () => helps(),
});

/** What a script is given. `read` has the question's `schema`, `tools`, `system`, `prompt` and `results`. */
export function callOf(read) {
  const fields = read.schema?.properties ?? {};
  const text = `${read.system}\n${read.prompt}`;
  const kind = Object.entries(KINDS).find(([field]) => field in fields)?.[1] ?? 'review';
  return { ...read, text, kind, ids: [...new Set(text.match(/pm-[0-9a-f]{12}/g))] };
}

export const usageOf = ({ tokens = 1000 }) => ({ input_tokens: tokens, output_tokens: 100 });

export async function startModel() {
  const model = scriptedModel();
  const server = await listen(async (request, raw, response) => {
    const openai = request.url.endsWith('/responses');
    if (request.method !== 'POST' || /count.tokens/.test(request.url)) return reply(response, { status: 404 });
    const body = JSON.parse(raw);
    const read = openai ? readResponses(body) : readMessages(body);
    const call = { ...callOf(read), body, url: request.url, headers: request.headers, bytes: raw.length };
    const id = model.calls.push(call);
    const scripted = await model[call.kind](call);
    if (scripted.status) {
      const type = scripted.status === 401 ? 'authentication_error' : 'invalid_request_error';
      return reply(response, {
        status: scripted.status,
        json: { type: 'error', error: { type, message: scripted.message } },
      });
    }
    const usage = usageOf(scripted);
    const said = { ...scripted, answer: completed(scripted.answer, read.schema) };
    const events = (openai ? responseEvents : messageEvents)(said, usage, id, body.model);
    const stream = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
    reply(response, { text: stream, headers: { 'content-type': 'text/event-stream' } });
  });
  return Object.assign(model, server);
}
