import { spawn } from 'node:child_process';
import { type Environment, pick, SYSTEM } from '../support/environment.js';

// `read` returns when our end of the pipe closes, which even SIGKILL brings about.
// A CLI starts servers and shells in groups of their own, so the tree is walked. Slim images have no pgrep.
const SCRIPT = `
end() {
  kill -s STOP "$1"
  for child in $(pgrep -P "$1" || cat /proc/"$1"/task/*/children); do end "$child"; done
  kill -s KILL -- "-$1"
  kill -s KILL "$1"
}
read -r _
[ -z "$2" ] || end "$2"
rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }
`;

/**
 * If this process is killed, ends `pid` with all that it started, and removes `folder`. Returns the way to call that off.
 * It is a shell because a second Node would slow every review. On Windows, Node itself takes its children along.
 */
export function cleanUpIfKilled(env: Environment, folder: string, pid?: number): () => void {
  if (process.platform === 'win32') return () => undefined;
  const watchdog = spawn('/bin/sh', ['-c', SCRIPT, 'proofmark-watchdog', folder, String(pid ?? '')], {
    cwd: '/',
    env: pick(env, SYSTEM),
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // A review can go on without it.
  watchdog.on('error', () => undefined).unref();
  return () => {
    watchdog.kill('SIGKILL');
  };
}
