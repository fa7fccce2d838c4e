import { Secrets } from '../../src/support/secrets.js';

test('secrets are redacted by value, in base64 and by shape', () => {
  const secrets = new Secrets();
  secrets.add('plain-secret-value', 'short');
  const text = `plain-secret-value ${btoa('plain-secret-value')} ghs_123_eyJhbGciOiJSUzI1NiJ9.eyJpc3MiOi-J9.c2ln sk-ant-api03-${'x'.repeat(30)} short`;
  expect(secrets.redact(text)).toBe('[secret] [secret] [secret] [secret] short');
});

test('redacting a report leaves its paths alone', () => {
  const secrets = new Secrets();
  secrets.add('checkout');
  expect(secrets.redactAll([{ file: 'src/checkout.js', detail: 'checkout' }])).toEqual([
    { file: 'src/checkout.js', detail: '[secret]' },
  ]);
});
