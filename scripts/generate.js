// Writes src/generated: a type and a precompiled validator for each schema.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';

const OUT = 'src/generated';
const BANNER = '// Generated from schemas/ by `npm run generate`. Do not edit.';
// Proofmark only writes reports, so it needs their type and no validator.
const UNVALIDATED = ['report'];

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
const compiler = (options) => ({
  ajv: new Ajv({ allowUnionTypes: true, inlineRefs: false, code: { source: true }, ...options }),
  validators: {},
});
// Only a person's settings need every error in detail. That code is much larger, and each run must load it.
const [detailed, brief] = [compiler({ allErrors: true, verbose: true }), compiler({})];
// Precompiled validators lack `schema`, which is what a model is sent.
const attachments = [];
const declarations = [BANNER, "import type { ValidateFunction } from 'ajv';"];

for (const file of readdirSync('schemas').sort()) {
  const name = file.replace('.schema.json', '');
  const schema = JSON.parse(readFileSync(`schemas/${file}`, 'utf8'));
  const options = { cwd: 'schemas', bannerComment: BANNER, additionalProperties: false, ignoreMinAndMaxItems: true };
  writeFileSync(`${OUT}/${name}.ts`, await compile(structuredClone(schema), name, options));
  const { ajv, validators } = name === 'config' ? detailed : brief;
  ajv.addSchema(schema, file);
  if (UNVALIDATED.includes(name)) continue;
  validators[`validate${schema.title}`] = file;
  attachments.push(`exports.validate${schema.title}.schema = ${JSON.stringify(schema)};`);
  declarations.push(`export const validate${schema.title}: ValidateFunction<import('./${name}.js').${schema.title}>;`);
}
const code = [detailed, brief].map(({ ajv, validators }) => `(() => {${standaloneCode(ajv, validators)}})();`);
writeFileSync(`${OUT}/validators.cjs`, `${BANNER}\n${code.join('\n')}\n${attachments.join('\n')}\n`);
writeFileSync(`${OUT}/validators.d.cts`, `${declarations.join('\n')}\n`);
