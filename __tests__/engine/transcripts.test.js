import { Readable } from 'node:stream';
import fc from 'fast-check';
import { readEvents } from '../../src/engine/child.js';
import { ClaudeTranscript } from '../../src/engine/claude-events.js';
import { CodexTranscript } from '../../src/engine/codex-events.js';
import { seeded } from '../harness/setup.js';

const REFUSED = { kind: 'setup', message: 'refused' };
const READERS = {
  Claude: {
    make: () => new ClaudeTranscript({ servers: {}, rules: [] }, REFUSED, () => {}),
    events: (answer) => [
      { type: 'system', subtype: 'unheard_of' },
      { type: 'system', subtype: 'init', session_id: 's', tools: [], mcp_servers: [] },
      { type: 'assistant', message: { content: [{ type: 'tool_use', name: 'StructuredOutput', input: answer }] } },
      { type: 'result', is_error: false, structured_output: answer, total_cost_usd: 1 },
    ],
    ended: ({ result }) => result !== undefined,
  },
  Codex: {
    make: () => new CodexTranscript(REFUSED, () => {}),
    events: (answer) => [
      { type: 'thread.started', thread_id: 's' },
      { type: 'error', message: 'Reconnecting... 1/5' },
      { type: 'item.completed', item: { type: 'agent_message', text: JSON.stringify(answer) } },
      { type: 'turn.completed', usage: { input_tokens: 1, output_tokens: 1 } },
    ],
    ended: ({ completed }) => completed,
  },
};

test.each(Object.entries(READERS))(
  "%s's events read the same in any chunks, and a cut stream never ends well",
  (_, { make, events, ended }) => {
    const text = fc.string({ unit: fc.constantFrom('a', 'é', '日', '😀', '\n', '\r', '\u2028', '"', '}') });
    const property = fc.asyncProperty(
      text,
      fc.constantFrom('\n', '\r\n', '\nnoise\nnull\n\n'),
      fc.array(fc.nat(600)),
      fc.option(fc.nat(400), { freq: 2 }),
      async (summary, separator, cuts, kept) => {
        const whole = Buffer.from(
          events({ summary })
            .map((event) => JSON.stringify(event))
            .join(separator),
        );
        const bytes = whole.subarray(0, kept ?? undefined);
        const bounds = [0, ...cuts.sort((a, b) => a - b), Infinity];
        const transcript = make();
        await readEvents(Readable.from(bounds.slice(1).map((end, i) => bytes.subarray(bounds[i], end))), (event) =>
          transcript.take(event),
        );

        expect(ended(transcript)).toBe(bytes.length === whole.length);
        expect(transcript.fatal).toBeUndefined();
        expect(ended(transcript) ? [{ summary }] : [{ summary }, undefined]).toContainEqual(transcript.lastAnswer);
      },
    );
    return fc.assert(property, seeded(300));
  },
);
