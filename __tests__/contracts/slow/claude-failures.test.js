import { withRealEngine } from '../../harness/real-engine.js';

describe('the job fails and names the cause', () => {
  const server = (docs) => ({ 'mcp-config': JSON.stringify({ mcpServers: { docs } }) });
  test.each([
    ['an invalid MCP entry', server({ type: 'http' }), undefined, /mcp_server_errors for docs.*mcp-config/],
    ['an MCP server that cannot start', server({ command: 'no-such-program' }), undefined, /docs did not connect/],
    [
      'no credit',
      {},
      { status: 400, message: 'Your credit balance is too low to access the Anthropic API.' },
      /credit.*anthropic-api-key/i,
    ],
    ['a missing CLI', { 'claude-path': './nowhere/claude' }, undefined, /not found.*claude-path/],
  ])(
    '%s',
    withRealEngine(async (box, _, inputs, scripted, cause) => {
      box.open();
      if (scripted) box.model.review = () => scripted;
      expect(await box.run(inputs)).toMatchObject({ code: 1, status: 'failed', errors: expect.stringMatching(cause) });
    }),
  );

  test.each([
    ['an answer that ajv rejects', { structured_output: { findings: 'none' } }, 0, /does not fit the schema/],
    ['is_error with exit 0', { is_error: true, result: 'Refused' }, 0, /Refused/],
    [
      'a good answer with a non-zero exit',
      { structured_output: { summary: '', findings: [], earlier: [] } },
      3,
      /code 3/,
    ],
  ])(
    '%s',
    withRealEngine(async (box, _, result, code, cause) => {
      box.open();
      const path = box.program(
        'claude.cjs',
        `console.log(JSON.stringify(${JSON.stringify({ type: 'result', ...result })})); process.exitCode = ${code};`,
      );
      expect(await box.run({ 'claude-path': path })).toMatchObject({
        code: 1,
        status: 'failed',
        errors: expect.stringMatching(cause),
      });
    }),
  );
});
