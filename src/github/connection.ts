export interface Connection {
  token: string;
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  owner: string;
  repo: string;
  /** Others whose comments may be Proofmark's. */
  logins: string[];
  words: FrontWords;
}

/** What the front at hand calls the things that an error tells a person to change. */
export interface FrontWords {
  token: string;
  pullNumber: string;
  tryAgain: string;
}

export const ACTION_WORDS: FrontWords = {
  token: 'github-token',
  pullNumber: 'pr-number',
  tryAgain: 'Run the job again',
};

export const TERMINAL_WORDS: FrontWords = { token: 'the token', pullNumber: '--pr', tryAgain: 'Try again' };
