// Generated from schemas/ by `npm run generate`. Do not edit.
import type { ValidateFunction } from 'ajv';
export const validateSettingsFile: ValidateFunction<import('./config.js').SettingsFile>;
export const validateDiagnosis: ValidateFunction<import('./diagnosis.js').Diagnosis>;
export const validateFindings: ValidateFunction<import('./findings.js').Findings>;
export const validateFixOffer: ValidateFunction<import('./fix.js').FixOffer>;
export const validateIssueHelp: ValidateFunction<import('./issue.js').IssueHelp>;
export const validateLessons: ValidateFunction<import('./lessons.js').Lessons>;
export const validateStoredTest: ValidateFunction<import('./proof-test.js').StoredTest>;
export const validateProofOffer: ValidateFunction<import('./proof.js').ProofOffer>;
export const validateReply: ValidateFunction<import('./reply.js').Reply>;
export const validateStateFormat1: ValidateFunction<import('./state-1.js').StateFormat1>;
export const validateStateFormat2: ValidateFunction<import('./state-2.js').StateFormat2>;
export const validateStateFormat3: ValidateFunction<import('./state-3.js').StateFormat3>;
export const validateTestRequest: ValidateFunction<import('./test-request.js').TestRequest>;
export const validateTriageState1: ValidateFunction<import('./triage-state-1.js').TriageState1>;
export const validateTriage: ValidateFunction<import('./triage.js').Triage>;
export const validateVerdicts: ValidateFunction<import('./verdicts.js').Verdicts>;
