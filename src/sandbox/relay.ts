import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';

/** Lends some of the job's loopback ports to a sandbox that has no network, through one socket file for each. */
export interface Relay {
  /** Bubblewrap's options. */
  mounts: string[];
  /** What goes before the sandbox's command. */
  command: string[];
  close(): void;
}

const INSIDE = '/run/ports';
const INNER_END = `
const net = require('node:net');
const listening = require('node:fs').readdirSync('${INSIDE}').map((port) => new Promise((ready) =>
  net.createServer({ allowHalfOpen: true }, (near) => {
    const far = net.connect({ path: '${INSIDE}/' + port, allowHalfOpen: true });
    near.on('error', () => far.destroy()).pipe(far).on('error', () => near.destroy()).pipe(near);
  }).listen(Number(port), ready)));
Promise.all(listening).then(() => require('node:child_process')
  .spawn(process.argv[1], process.argv.slice(2), { stdio: 'inherit' })
  .on('exit', (code) => process.exit(code ?? 137)));`;

export async function openRelay(folder: string, ports: number[]): Promise<Relay> {
  if (ports.length === 0) return { mounts: [], command: [], close: () => undefined };
  await mkdir(folder);
  // A socket's path may have only 107 bytes, so the folder is named by its descriptor.
  const descriptor = openSync(folder, 'r');
  const sockets = new Set<Socket>();
  const servers = ports.map((port) =>
    createServer({ allowHalfOpen: true }, (near) => {
      const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
      sockets.add(near).add(far);
      near
        .on('error', () => far.destroy())
        .pipe(far)
        .on('error', () => near.destroy())
        .pipe(near);
      for (const socket of [near, far]) socket.on('close', () => sockets.delete(socket));
    }).listen(`/proc/self/fd/${descriptor}/${port}`),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  return {
    mounts: ['--ro-bind', folder, INSIDE],
    command: [process.execPath, '--input-type=commonjs', '-e', INNER_END, '--'],
    close() {
      for (const socket of sockets) socket.destroy();
      for (const server of servers) server.close();
      closeSync(descriptor);
    },
  };
}
