// Jest's Node environment, with quick access to the language's built-ins.
// Node.js answers each read of a global in a test through a slow hook. A lexical declaration is found before the hook.
const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

const BUILT_INS = 'Array, Boolean, Error, JSON, Map, Math, Number, Object, Promise, RegExp, Set, String, Symbol';

module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
};
