import { posix } from 'node:path';
import type { SandboxRun } from '../sandbox/sandbox.js';

const PLACEHOLDERS = ['{file}', '{dir}', '{name}'];
const SPECIAL = /\\.|['"]|(?<!\$)\{(?:file|dir|name)\}/gs;

/** The command as a script. A test's path is passed as a parameter, so the shell never reads it as code. */
export function scriptFor(command: string, test: string): Pick<SandboxRun, 'script' | 'parameters'> {
  let quote = '';
  const script = command.replace(SPECIAL, (token) => {
    const position = PLACEHOLDERS.indexOf(token) + 1;
    if (position > 0) return `${quote}"$${position}"${quote}`;
    // Between single quotes, a backslash escapes nothing.
    if (quote === token || (quote === "'" && token === "\\'")) quote = '';
    else if (quote === '' && token.length === 1) quote = token;
    return token;
  });
  return { script, parameters: [test, posix.dirname(test), posix.parse(test).name] };
}

/** The program that a command starts with, where that can be told without a shell. */
export const programOf = (command: string): string | undefined =>
  /^(?:\w+=[\w./:,-]* +)*([\w./+-]+)(?:\s|$)/.exec(command)?.[1];
