import { emptyReport } from '../../src/output/report.js';
import { terminalText } from '../../src/output/terminal.js';
import { percentBug } from '../harness/sample.js';

test("colour is optional, and a model's text cannot drive the terminal", () => {
  const report = {
    ...emptyReport(),
    findings: [{ ...percentBug({ detail: '\u001b]0;title\u0007' }), state: 'open' }],
  };
  expect(terminalText(report, false)).not.toContain('\u001b');
  expect(terminalText(report, true)).toContain('\u001b[31mmajor');
});
