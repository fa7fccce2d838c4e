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

test('a value that may be harmless is kept from comments, and not from the model', () => {
  const secrets = new Secrets();
  secrets.add('made-up-credential');
  secrets.addPossible('https://docs.example.invalid');
  const text = 'made-up-credential at https://docs.example.invalid';
  expect(secrets.redact(text)).toBe('[secret] at [secret]');
  expect(secrets.redactCredentials(text)).toBe('[secret] at https://docs.example.invalid');
});

test("a commit's id stays, even if a variable holds it", () => {
  const [secrets, head] = [new Secrets(), 'a'.repeat(40)];
  secrets.addPossible(head);
  expect(secrets.redactAll({ head, title: head })).toEqual({ head, title: '[secret]' });
});
