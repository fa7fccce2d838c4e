// Strips the types for Jest. `npm run typecheck` checks them.
// The compiler is loaded only for a file that is not in Jest's cache: a large process takes far longer to start git.
const { createHash } = require('node:crypto');

const compilerOptions = { target: 'ES2023', module: 'ESNext', verbatimModuleSyntax: true, sourceMap: true };

module.exports = {
  getCacheKey: (source, path) =>
    createHash('sha256')
      .update(JSON.stringify([source, path, compilerOptions]))
      .digest('hex'),
  process(source, fileName) {
    const { outputText, sourceMapText } = require('typescript').transpileModule(source, { compilerOptions, fileName });
    return { code: outputText, map: sourceMapText };
  },
};
