import { releaseFor } from '../../src/engine/install.js';

test('each platform has its own package', () => {
  expect(releaseFor('claude', { platform: 'win32', arch: 'arm64' }).binary).toBe(
    '@anthropic-ai/claude-code-win32-arm64/claude.exe',
  );
  expect(releaseFor('claude', { platform: 'linux', arch: 'x64', musl: true }).spec).toMatch(
    /^@anthropic-ai\/claude-code-linux-x64-musl@\d/,
  );
  expect(() => releaseFor('claude', { platform: 'aix', arch: 'ppc64' })).toThrow(/claude-path/);
});
