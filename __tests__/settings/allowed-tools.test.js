import { parseAllowList } from '../../src/settings/allowed-tools.js';

test('an allow-list takes commas or lines, and keeps the commas of a command', () => {
  expect(parseAllowList('read,\r\n\r\nGLOB, Bash(cut -d, -f1 *), mcp__my_docs__*\nmcp__db__query')).toEqual({
    repoTools: ['read_file', 'glob'],
    shellRules: ['Bash(cut -d, -f1 *)'],
    serverRules: [
      { server: 'my_docs', rule: 'mcp__my_docs__*' },
      { server: 'db', rule: 'mcp__db__query' },
    ],
  });
});
