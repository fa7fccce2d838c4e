// The programs that some tests run for real. It asks the programs themselves, so that a bug in src/ cannot skip a test.
import { spawnSync } from 'node:child_process';

/** Debian's, for which pytest is packaged. */
export const PYTHON = '/usr/bin/python3';

const PROBES = {
  pytest: [PYTHON, '-m', 'pytest', '--version'],
  go: ['go', 'version'],
  cargo: ['cargo', '--version'],
  redis: ['redis-server', '--version'],
  act: ['act', '--version'],
};

function isThere(name) {
  const [program, ...args] = PROBES[name];
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

/** `describe`, or `describe.skip` with a note. With PROOFMARK_REQUIRE_PROGRAMS set, the tests run and fail. */
export function describeWith(...names) {
  const missing = names.filter((name) => name && !isThere(name));
  if (missing.length === 0 || process.env.PROOFMARK_REQUIRE_PROGRAMS) return globalThis.describe;
  process.stderr.write(`This machine lacks ${missing.join(' and ')}, so the tests that run it are left out.\n`);
  return globalThis.describe.skip;
}
