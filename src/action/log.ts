import { Problem } from '../support/errors.js';
import type { Log } from '../support/host.js';
import type { Secrets } from '../support/secrets.js';
import { printable } from '../support/text.js';

type Core = typeof import('@actions/core');
let toolkit: Promise<Core> | undefined;

/** The toolkit is slow to load, so it is not imported up front. Lines keep their order. */
function write(print: (core: Core) => void): void {
  void (toolkit ??= import('@actions/core')).then(print);
}

/** A runner obeys `::command::` at the start of a line, and `##[command]` anywhere in one. */
export function inert(text: string, secrets: Secrets): string {
  return printable(secrets.redact(text))
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ');
}

export function runnerLog(secrets: Secrets): Log {
  const warned = new Set<string>();
  return {
    info(message) {
      write((core) => {
        core.info(inert(message, secrets));
      });
    },
    warn(message) {
      if (!warned.has(message))
        write((core) => {
          core.warning(inert(message, secrets));
        });
      warned.add(message);
    },
    block(title, text) {
      write((core) => {
        core.startGroup(inert(title, secrets));
        for (const line of secrets.redact(text).split('\n')) core.info(inert(line, secrets));
        core.endGroup();
      });
    },
  };
}

/** Puts the stack of an error that Proofmark did not foresee in the debug log. */
export function logUnexpected(error: unknown, secrets: Secrets): void {
  if (!(error instanceof Error) || error instanceof Problem) return;
  write((core) => {
    core.debug(inert(error.stack ?? '', secrets));
  });
}
