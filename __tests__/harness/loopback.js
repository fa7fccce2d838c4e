import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Listens on a free loopback port. `handle` gets the whole body. */
export async function listen(handle) {
  const server = createServer((request, response) => {
    buffer(request).then(
      (body) => handle(request, body, response),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function reply(response, { status = 200, json = {}, text, headers }) {
  response.writeHead(status, {
    'content-type': text === undefined ? 'application/json' : 'text/plain; charset=utf-8',
    ...headers,
  });
  response.end(text ?? JSON.stringify(json));
}
