import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getExecOutput } from '@actions/exec';
import { NETWORK, pick, SYSTEM, USER } from '../support/environment.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { untilAborted } from '../support/stop.js';
import { clip, squeeze } from '../support/text.js';
import type { EngineName } from './traits.js';

/** The CLIs, at the versions that the tests run against. */
export const PROGRAMS = {
  claude: { name: '@anthropic-ai/claude-code', version: '2.1.358' },
  codex: { name: '@openai/codex', version: '0.177.3' },
};

const CODEX_SYSTEMS: Record<string, string> = {
  linux: 'unknown-linux-musl',
  darwin: 'apple-darwin',
  win32: 'pc-windows-msvc',
};

export interface Machine {
  platform: string;
  arch: string;
  musl: boolean;
}

export interface Release {
  /** What npm installs: the package that holds this machine's binary, which needs no install script. */
  spec: string;
  /** The binary, below node_modules. */
  binary: string;
}

export function releaseFor(program: EngineName, { platform, arch, musl }: Machine): Release {
  if (!['linux', 'darwin', 'win32'].includes(platform) || !['x64', 'arm64'].includes(arch)) {
    throw new Problem(`There is no ${program} build for ${platform} on ${arch}. Install one and set ${program}-path.`);
  }
  const executable = platform === 'win32' ? `${program}.exe` : program;
  const { name, version } = PROGRAMS[program];
  if (program === 'codex') {
    const target = `${arch === 'x64' ? 'x86_64' : 'aarch64'}-${CODEX_SYSTEMS[platform] ?? ''}`;
    return { spec: `${name}@${version}-${platform}-${arch}`, binary: `${name}/vendor/${target}/bin/${executable}` };
  }
  const native = `${name}-${platform}-${arch}${musl ? '-musl' : ''}`;
  return { spec: `${native}@${version}`, binary: `${native}/${executable}` };
}

/** Installs the pinned CLI into the tool cache, once for a runner, and gives its path. */
export async function install(program: EngineName, toolCache: string, host: Host): Promise<string> {
  const { spec, binary } = releaseFor(program, thisMachine());
  const home = join(toolCache, `proofmark-${program}`, PROGRAMS[program].version, process.arch);
  const path = join(home, 'node_modules', binary);
  if (existsSync(path)) return path;

  host.log.info(`Installing ${spec}`);
  let staging: string | undefined;
  try {
    await mkdir(dirname(home), { recursive: true });
    // npm takes a project's .npmrc from its prefix, so a PR's own is never read.
    staging = await mkdtemp(`${home}-`);
    const args = [
      'install',
      spec,
      '--prefix',
      staging,
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ];
    const env = pick(host.env, SYSTEM, NETWORK, USER, /^(npm_config_.*|NODE_AUTH_TOKEN)$/i);
    const options = { cwd: staging, env, silent: true, ignoreReturnCode: true };
    const { exitCode, stderr } = await untilAborted(getExecOutput('npm', args, options), host.signal);
    if (exitCode !== 0 || !existsSync(join(staging, 'node_modules', binary)))
      throw new Error(stderr || 'npm left no binary.');
    // The rename makes the cache entry whole or absent. Another job may have won the race to it.
    await rename(staging, home).catch((error: unknown) => {
      if (!existsSync(path)) throw error;
    });
    return path;
  } catch (error) {
    host.signal.throwIfAborted();
    throw new Problem(
      `${spec} could not be installed. Make npm and its registry available, or set ${program}-path. ${clip(squeeze(messageOf(error)), 500)}`,
    );
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true, maxRetries: 5 });
  }
}

function thisMachine(): Machine {
  const { platform, arch } = process;
  return { platform, arch, musl: platform === 'linux' && existsSync('/etc/alpine-release') };
}
