import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { PROGRAM_PATH } from './sandbox.js';
import type { Surroundings } from './surroundings.js';
import { isFolder } from './toolchains.js';

export const MAX_WRITTEN = 'size=2g,nr_inodes=500k';
const MAX_PROCESSES = 2048;
const MAX_DATA_BYTES = 4 * 1024 ** 3;

/**
 * Runs in a mount namespace of its own, in the folder of one run, and then becomes bubblewrap, which has overlays only
 * from 0.11 on. The workspace is the run's files, over the build's, over the commit's, over the hidden paths, over the
 * checkout. All writes go to a bounded tmpfs. No path stands in the script or in a mount option, where it would be parsed.
 */
export const MOUNT_SCRIPT = `set -e
echo 1000 > /proc/self/oom_score_adj
cd "$1"
role=$2
shift 2
mount -t tmpfs -o ${MAX_WRITTEN} tmpfs memory
cd memory
mkdir home tmp shm
mknod whiteout c 0 0
cp -RLl ../tree/hidden hidden
overlay() {
  lower=$3 writes=.
  case $role in
    building) writes=../tree/built ;;
    built) lower=../tree/built/$1-upper:$lower ;;
  esac
  mkdir "$1" "$writes/$1-upper" "$writes/$1-work"
  mount -t overlay -o "userxattr,lowerdir=$2$lower,upperdir=$writes/$1-upper,workdir=$writes/$1-work" overlay "$1"
}
overlay workspace ../files: ../tree/files:hidden:../checkout
for folder in $(ls ../borrowed); do overlay "$folder" '' "../borrowed/$folder"; done
exec "$@"
`;

/** Runs first inside the sandbox, where only its own processes count. A limit that is lower already cannot be raised, and stays. */
export const LIMITS_SCRIPT = `for limit in --nproc=${MAX_PROCESSES} --data=${MAX_DATA_BYTES}; do
  PATH=${PROGRAM_PATH} prlimit --pid $$ $limit 2> /dev/null
done
exec "$@"`;

/** Writes what the script reads into the folder of a run. Gives bubblewrap's options, in the form of `--args`. */
export async function prepareMounts(
  folder: string,
  treeFolder: string,
  around: Surroundings,
  more: string[],
): Promise<string> {
  const { workspace, home, readOnly, masked, borrowed, variables, user } = around;
  await Promise.all([mkdir(join(folder, 'memory')), mkdir(join(folder, 'borrowed'))]);
  await Promise.all([
    symlink(workspace, join(folder, 'checkout')),
    symlink(treeFolder, join(folder, 'tree')),
    ...borrowed.map((path, index) => symlink(path, join(folder, 'borrowed', String(index)))),
  ]);
  const writable = (name: string, path: string): string[] => ['--bind', join(folder, 'memory', name), path];
  const mounts = [
    ...[writable('tmp', '/tmp'), writable('home', home)],
    ...readOnly.map((path) => ['--ro-bind-try', path, path]),
    ...borrowed.map((path, index) => writable(String(index), path)),
    ...masked.map((path) => (isFolder(path) ? ['--size', '4096', '--tmpfs', path] : ['--ro-bind', '/dev/null', path])),
  ];
  const depthOf = (mount: string[]): number => mount.at(-1)?.split('/').length ?? 0;
  const options = [
    ...['--unshare-all', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL'],
    ...['--uid', String(user.uid), '--gid', String(user.gid), '--die-with-parent', '--new-session'],
    ...['--proc', '/proc', '--dev', '/dev', ...writable('shm', '/dev/shm'), ...more],
    // A mount covers those made below it before, as /usr would cover a home that lies there.
    ...mounts.sort((a, b) => depthOf(a) - depthOf(b)).flat(),
    // The workspace comes last, so that no mount point lies below a path that the change controls.
    ...writable('workspace', workspace),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', workspace, '--clearenv'],
    ...Object.entries(variables).flatMap((variable) => ['--setenv', ...variable]),
  ];
  return options.map((word) => `${word}\0`).join('');
}
