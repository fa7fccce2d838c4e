// Whether this machine can run the sandbox. It asks the programs themselves, so that a bug in src/ cannot skip a test.
import { spawnSync } from 'node:child_process';

const PROBE = `set -e
mount -t tmpfs tmpfs /mnt
mkdir /mnt/lower /mnt/upper /mnt/work /mnt/view
mount -t overlay -o userxattr,lowerdir=/mnt/lower,upperdir=/mnt/upper,workdir=/mnt/work overlay /mnt/view
exec bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true`;

export const sandboxWorks =
  process.platform === 'linux' &&
  spawnSync('unshare', ['-Urm', '/bin/sh', '-c', PROBE], { env: { PATH: process.env.PATH }, stdio: 'ignore' })
    .status === 0;

/** `test`, or `test.skip` where there is no sandbox. With PROOFMARK_REQUIRE_SANDBOX set, the tests run and fail there. */
export function testWithSandbox() {
  if (sandboxWorks || process.env.PROOFMARK_REQUIRE_SANDBOX) return globalThis.test;
  process.stderr.write('Bubblewrap does not work on this machine, so the tests that need the sandbox are skipped.\n');
  return globalThis.test.skip;
}
