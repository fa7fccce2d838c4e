import * as core from '@actions/core';
import type { Log } from '../support/log.js';
import type { Secrets } from '../support/secrets.js';
import { printable } from '../support/text.js';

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
      core.info(inert(message, secrets));
    },
    warn(message) {
      if (!warned.has(message)) core.warning(inert(message, secrets));
      warned.add(message);
    },
    block(title, text) {
      core.startGroup(inert(title, secrets));
      for (const line of secrets.redact(text).split('\n')) core.info(inert(line, secrets));
      core.endGroup();
    },
  };
}
