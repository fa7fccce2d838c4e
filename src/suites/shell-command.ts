import { posix } from 'node:path';
import type { Script } from '../sandbox/sandbox.js';
import type { Suite } from '../settings/test-options.js';

const PLACEHOLDERS = ['{file}', '{dir}', '{name}'];
const SPECIAL = /\\.|['"]|(?<!\$)\{(?:file|dir|name)\}/gs;

/** The command as a script. A test's path is passed as a parameter, so the shell never reads it as code. */
export function scriptFor(command: string, test: string): Omit<Script, 'timeoutSeconds'> {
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

const HARMLESS_VARIABLE = /^(CI|TZ|LANG|LC_ALL|NODE_(ENV|OPTIONS)|\w*PATH|(GO|RUST)FLAGS)$/;

/** A command for people and models to read. A workflow may have put a secret in one of its variables. */
export const withoutValues = (command: string): string =>
  command.replace(/(?<![^\s;&(])([A-Z_][A-Z\d_]*)=(?:"[^"]*"|'[^']*'|[^\s"';&])+/g, (whole, name: string) =>
    HARMLESS_VARIABLE.test(name) ? whole : `${name}=…`,
  );

/** The line by which a script tells that its set-up is over. */
export const SETUP_DONE = 'proofmark: the setup is done';

/** The line by which a script tells that a connection failed while its command ran. */
export const CONNECTION_FAILED = 'proofmark: a connection failed';

/** Code may catch the error of a missing service, and print nothing. The kernel still counts it for the sandbox's network. */
const WATCH_CONNECTIONS = [
  `failed_connections() {
    while read -r kind _ no_ports _ _ _ _ refused _ _ _ _ no_routes _; do
      case $kind in Udp:) echo "$no_ports";; Tcp:) echo "$refused";; Ip:) echo "$no_routes";; esac
    done < /proc/net/snmp
  } 2>/dev/null`,
  'failed_before=$(failed_connections)',
  `trap '[ "$(failed_connections)" = "$failed_before" ] || echo "${CONNECTION_FAILED}"' EXIT`,
];

/** A suite's set-up and command as one script, so that the test gets what the set-up exports. */
export function testScript({ cwd, setup, command }: Suite, test: string): Omit<Script, 'timeoutSeconds'> {
  // A name that starts with a dash would be an option.
  const path = posix.relative(`/${cwd}`, `/${test}`).replace(/^-/, './-');
  const { script, parameters } = scriptFor(command, path);
  const lines = [
    `cd "./$4" || exit 127`,
    ...(setup ? setupLines(scriptFor(setup, path).script) : []),
    ...askForCounts(command),
    ...WATCH_CONNECTIONS,
    script,
  ];
  return { script: lines.join('\n'), parameters: [...parameters, cwd] };
}

/** What a set-up prints is shown only if it fails, since a server that it starts would write into the test's output. */
const setupLines = (setup: string): string[] => [
  "suite_folder=$PWD; exec 9>&1; trap 'tail -c 6000 /tmp/.setup.log >&9' EXIT; set -e",
  `{ ${setup}\n} > /tmp/.setup.log 2>&1`,
  `[ $? = 0 ]; trap - EXIT; set +e; cd "$suite_folder"; echo '${SETUP_DONE}'`,
];

export const buildScript = ({ cwd, build }: Suite): Omit<Script, 'timeoutSeconds'> | undefined =>
  build ? { script: `set -e; cd "./$1"\n${build}`, parameters: [cwd] } : undefined;

/** Whether a suite's command runs the team's other tests too. */
export const runsMoreThanOneFile = ({ command }: Suite): boolean => !/\{(file|name)\}/.test(command);

/** Without a count, a skipped test would look like a pass. Go gives none by default, and pytest none if told twice to be quiet. */
const askForCounts = (command: string): string[] => [
  ...(/\bgo test\b/.test(command) ? ['export GOFLAGS="$GOFLAGS -v"'] : []),
  ...(/\bpytest\b/.test(command) ? ['export PYTEST_ADDOPTS="$PYTEST_ADDOPTS --verbosity=0"'] : []),
];
