export type Environment = Readonly<Record<string, string | undefined>>;

/** What any program needs to start. RUNNER_TRACKING_ID lets a runner find and end our orphans. */
export const SYSTEM =
  /^(PATH|PATHEXT|LANG|LC_ALL|TZ|TMPDIR|TEMP|TMP|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PROGRAMDATA|PROGRAMFILES|RUNNER_TRACKING_ID)$/i;
/** How this machine reaches the network. */
export const NETWORK =
  /^((HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE|GIT_SSL_CA(INFO|PATH))$/i;
/** Where the account that runs us keeps its own files. */
export const USER = /^(HOME|USER|USERNAME|USERPROFILE|APPDATA|LOCALAPPDATA|XDG_CONFIG_HOME)$/i;

/** A child's environment is built from allow-lists, never copied. */
export function pick(env: Environment, ...allowed: RegExp[]): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    if (value && allowed.some((pattern) => pattern.test(name))) picked[name] = value;
  }
  return picked;
}

/** What to do if an error's words are those of a certificate that a program does not trust. Each program has its own variable. */
export function certificateAdvice(said: string, variable: string): string | undefined {
  const isUntrusted =
    /self.signed certificate|unable to (verify the first|get (local )?issuer) certificate|certificate (verification|verify) failed|certificate signer not trusted|UnknownIssuer/i.test(
      said,
    );
  return isUntrusted
    ? `Its certificate is not trusted. If a private CA signed it, set ${variable} to the file with that CA.`
    : undefined;
}
