import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { foldersOf } from '../git/paths.js';
import { unique } from '../support/lists.js';
import type { Surroundings } from './surroundings.js';

const MAX_WRITTEN = 'size=2g,nr_inodes=500k';

/**
 * Runs in a mount namespace of its own, in the folder of one run, and then becomes bubblewrap, which has overlays only
 * from 0.11 on. The workspace is the commit's files over the hidden paths over the checkout. All writes go to one
 * bounded tmpfs, which ends with the run. No path stands in the script or in a mount option, where it would be parsed.
 */
export const MOUNT_SCRIPT = `set -e
mount -t tmpfs -o ${MAX_WRITTEN} tmpfs memory
cd memory
mkdir home tmp shm hidden
xargs -0r mkdir < ../folders
xargs -0r -I {} mknod {} c 0 0 < ../hidden
overlay() {
  mkdir "$1" "$1-upper" "$1-work"
  mount -t overlay -o "userxattr,lowerdir=$2,upperdir=$1-upper,workdir=$1-work" overlay "$1"
}
overlay workspace ../files:hidden:../checkout
for folder in $(ls ../borrowed); do overlay "$folder" "../borrowed/$folder"; done
exec "$@"
`;

const asRecords = (words: string[]): string => words.map((word) => `${word}\0`).join('');

/** Writes what the script reads into the folder of a run. Gives bubblewrap's options, in the form of `--args`. */
export async function prepareMounts(folder: string, hidden: string[], around: Surroundings): Promise<string> {
  const { workspace, home, readOnly, borrowed, variables, user } = around;
  const list = (name: string, paths: string[]): Promise<void> =>
    writeFile(join(folder, name), asRecords(paths.map((path) => `hidden/${path}`)));
  await Promise.all([mkdir(join(folder, 'memory')), mkdir(join(folder, 'borrowed'))]);
  await Promise.all([
    list('folders', unique(hidden.flatMap(foldersOf))),
    list('hidden', hidden),
    symlink(workspace, join(folder, 'checkout')),
    ...borrowed.map((path, index) => symlink(path, join(folder, 'borrowed', String(index)))),
  ]);

  const writable = (name: string, path: string): string[] => ['--bind', join(folder, 'memory', name), path];
  return asRecords([
    ...['--unshare-all', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL'],
    ...['--uid', String(user.uid), '--gid', String(user.gid), '--die-with-parent', '--new-session'],
    ...['--proc', '/proc', '--dev', '/dev', ...writable('shm', '/dev/shm')],
    ...writable('tmp', '/tmp'),
    ...writable('home', home),
    ...readOnly.flatMap((path) => ['--ro-bind-try', path, path]),
    ...borrowed.flatMap((path, index) => writable(String(index), path)),
    // It comes last, so that no mount point lies below a path that the change controls.
    ...writable('workspace', workspace),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', workspace, '--clearenv'],
    ...Object.entries(variables).flatMap((variable) => ['--setenv', ...variable]),
  ]);
}
