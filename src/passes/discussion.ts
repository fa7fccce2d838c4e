import { asData } from '../engine/prompt-text.js';
import type { Finding } from '../findings/finding.js';
import { takeWithin } from '../support/lists.js';
import { clip, squeeze } from '../support/text.js';
import { findingInBrief } from './prompt-parts.js';

/** What one person wrote. */
export interface Remark {
  login: string;
  text: string;
}

const MAX_CHARS = 8000;
const MAX_REMARK_CHARS = 500;
const REMARKS_PER_FINDING = 4;

export const remarkLine = ({ login, text }: Remark, length: number): string =>
  `${login}: ${clip(squeeze(text), length)}`;

/** What people said about earlier findings, the newest findings first, as much as fits. */
export function discussionText(findings: Finding[], remarks: ReadonlyMap<string, Remark[]>): string {
  const entries = findings
    .toSorted((a, b) => b.openedAt - a.openedAt)
    .flatMap((finding) => {
      const said = (remarks.get(finding.id) ?? []).slice(-REMARKS_PER_FINDING);
      if (finding.state === 'dismissed' && finding.ending.reason)
        said.push({ login: `${finding.ending.by}, dismissing it`, text: finding.ending.reason });
      const lines = said.map((remark) => `  ${remarkLine(remark, MAX_REMARK_CHARS)}`);
      return lines.length > 0 ? [[`(${finding.state}) ${findingInBrief(finding)}`, ...lines].join('\n')] : [];
    });
  return asData(takeWithin(entries, MAX_CHARS, ({ length }) => length + 1).join('\n'));
}
