import { certificateAdvice } from '../../src/support/environment.js';

test.each([
  ['server certificate verification failed. CAfile: none', true],
  ['SSL certificate problem: self-signed certificate in certificate chain', true],
  ['unable to verify the first certificate', true],
  ['Authentication failed', false],
])('"%s" is about a private CA: %s', (said, expected) => {
  expect(certificateAdvice(said, 'THE_VARIABLE')?.includes('THE_VARIABLE') ?? false).toBe(expected);
});
