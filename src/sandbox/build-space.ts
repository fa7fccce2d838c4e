import { spawn } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { Problem } from '../support/errors.js';
import { MAX_WRITTEN } from './mounts.js';
import { PROGRAM_PATH } from './sandbox.js';

/** Memory that keeps what one build wrote. It is a mount of one waiting process, so it ends with the job, however that ends. */
export interface BuildSpace {
  /** Runs that join this process's namespaces see the files. */
  pid: number;
  close(): void;
}

const HOLD = `mount -t tmpfs -o ${MAX_WRITTEN} tmpfs "$1" && echo && read -r _`;

export async function openBuildSpace(folder: string, signal: AbortSignal): Promise<BuildSpace> {
  await mkdir(folder);
  const holder = spawn('unshare', ['-Urm', '/bin/sh', '-c', HOLD, 'proofmark-build', folder], {
    ...{ cwd: '/', env: { PATH: PROGRAM_PATH }, stdio: ['pipe', 'pipe', 'ignore'], signal },
  });
  await new Promise((resolve, reject) => {
    holder.stdout.once('data', resolve);
    holder.on('error', reject).on('exit', () => {
      reject(new Problem('The sandbox could not make room for the build.'));
    });
  });
  return { pid: holder.pid ?? 0, close: () => void holder.kill() };
}
