import type { Usage } from './engine.js';

/** What the rest of Proofmark needs to know of an engine. */
export interface Traits {
  /** What it reports of its spending, and so what its budget is counted in. */
  unit: keyof Usage;
  hasShell: boolean;
  /** It can use a person's own login. */
  hasLogin: boolean;
  /** It knows the model that `triage-model` names by default. */
  hasTriageModel: boolean;
  /** What to tell someone who has given it no key. */
  missingKey: { action: string; terminal: string };
}

export const ENGINES = {
  claude: {
    unit: 'usd',
    hasShell: true,
    hasLogin: true,
    hasTriageModel: true,
    missingKey: {
      action:
        'anthropic-api-key is empty. Add the key as a repository secret and pass it to that input, or set claude-oauth-token.',
      terminal: 'Set ANTHROPIC_API_KEY.',
    },
  },
  codex: {
    unit: 'tokens',
    hasShell: false,
    hasLogin: false,
    hasTriageModel: false,
    missingKey: {
      action: 'openai-api-key is empty. Add the key as a repository secret and pass it to that input.',
      terminal: 'The codex engine needs a key. Set OPENAI_API_KEY.',
    },
  },
} satisfies Record<string, Traits>;

export type EngineName = keyof typeof ENGINES;
