import type { SummaryStyle } from '../render/summary.js';
import { DEFAULT_NAME } from '../store/steps.js';
import type { Runner } from './runner.js';

export function summaryStyle({ repositoryUrl, runUrl }: Runner, name: string): Omit<SummaryStyle, 'maxChars'> {
  return { repositoryUrl, name: name === DEFAULT_NAME ? undefined : name, overflow: `[the job's summary](${runUrl})` };
}
