import type { Finding } from '../findings/finding.js';
import { shortSha } from '../support/text.js';

/** Why a finding is not open, as a sentence. */
export function reasonOf(finding: Finding): string | null {
  switch (finding.state) {
    case 'open':
      return null;
    case 'fixed': {
      const { cause, commit } = finding.ending;
      return `${cause === 'left' ? 'The change left the pull request' : 'Fixed'} in ${shortSha(commit)}.`;
    }
    case 'dismissed': {
      const { by, reason } = finding.ending;
      return `Dismissed by ${by}${reason ? `: ${reason}` : '.'}`;
    }
    case 'rejected': {
      const { cause, reason } = finding.ending;
      return (
        { check: '', settings: '', 'second-opinion': 'Refuted by a second opinion: ', withdrawn: 'Withdrawn ' }[cause] +
        reason
      );
    }
  }
}
