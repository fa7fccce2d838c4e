import { terminalText } from '../../../src/render/terminal.js';
import { emptyReport } from '../../../src/report/report.js';
import { percentBug } from '../../support/sample.js';

test("colour is optional, and a model's text cannot drive the terminal", () => {
  const report = {
    ...emptyReport(),
    findings: [{ ...percentBug({ detail: '\u001b]0;title\u0007' }), state: 'open' }],
  };
  expect(terminalText(report, false)).not.toContain('\u001b');
  expect(terminalText(report, true)).toContain('\u001b[31mmajor');
});
