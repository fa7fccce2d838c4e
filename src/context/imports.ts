import type { Language } from '../syntax/language.js';
import { childrenOf, findAll, type SyntaxNode } from '../syntax/parse.js';

/** What a name stands for. Without a module it is in the same file, and without a name it is the module itself. */
export interface Link {
  module?: string;
  name?: string;
}

export interface Imports {
  /** By the name that the file uses. */
  bindings: Map<string, Link>;
  /** By the name that other files use, where that is not simply a definition or a binding. */
  exports: Map<string, Link>;
  /** The modules whose names are all taken over. */
  wildcards: string[];
}

type Reader = (node: SyntaxNode, imports: Imports) => void;

const field = (node: SyntaxNode, name: string): string | undefined => node.childForFieldName(name)?.text;
const unquoted = (text = ''): string => text.slice(1, -1);
const lastOf = (text: string, separator: string): string => text.split(separator).at(-1) ?? '';

const jsImport: Reader = (node, { bindings }) => {
  const module = unquoted(field(node, 'source'));
  for (const part of childrenOf(childrenOf(node).find(({ type }) => type === 'import_clause'))) {
    if (part.type === 'identifier') bindings.set(part.text, { module, name: 'default' });
    if (part.type === 'namespace_import') bindings.set(part.lastChild?.text ?? '', { module });
  }
  for (const specifier of findAll(node, ['import_specifier'])) {
    const name = field(specifier, 'name') ?? '';
    bindings.set(field(specifier, 'alias') ?? name, { module, name });
  }
};

const jsExport: Reader = (node, { exports, wildcards }) => {
  const source = field(node, 'source');
  const from = source === undefined ? {} : { module: unquoted(source) };
  for (const part of node.children) {
    if (part?.type === '*') wildcards.push(unquoted(source));
    if (part?.type === 'namespace_export') exports.set(part.lastChild?.text ?? '', from);
    if (part?.type === 'default') exports.set('default', { name: mainNameOf(part.nextNamedSibling) });
    for (const specifier of part?.type === 'export_clause' ? childrenOf(part) : []) {
      const name = field(specifier, 'name') ?? '';
      exports.set(field(specifier, 'alias') ?? name, { ...from, name });
    }
  }
};

/** The name in `function save() {}`, `save`, `memo(Button)` or `new Store()`. */
function mainNameOf(node: SyntaxNode | null | undefined): string {
  if (!node) return 'default';
  if (node.type === 'identifier') return node.text;
  const inner = node.childForFieldName('constructor') ?? childrenOf(node.childForFieldName('arguments'))[0];
  return field(node, 'name') ?? mainNameOf(inner);
}

const jsRequire: Reader = (node, { bindings }) => {
  const value = node.childForFieldName('value');
  const call = value?.type === 'await_expression' ? value.firstNamedChild : value;
  if (call?.type !== 'call_expression' || !['require', 'import'].includes(field(call, 'function') ?? '')) return;
  const module = unquoted(call.childForFieldName('arguments')?.firstNamedChild?.text);
  const target = node.childForFieldName('name');
  if (target?.type === 'identifier') bindings.set(target.text, { module });
  for (const part of childrenOf(target)) {
    bindings.set(field(part, 'value') ?? part.text, { module, name: field(part, 'key') ?? part.text });
  }
};

const jsModuleExports: Reader = (node, { exports }) => {
  if (field(node, 'left') !== 'module.exports') return;
  exports.set('default', { name: mainNameOf(node.childForFieldName('right')) });
};

const pythonImport: Reader = (node, { bindings, wildcards }) => {
  const module = field(node, 'module_name');
  if (module !== undefined && node.lastChild?.type === 'wildcard_import') wildcards.push(module);
  for (const part of node.childrenForFieldName('name').filter((child) => child !== null)) {
    const name = field(part, 'name') ?? part.text;
    bindings.set(field(part, 'alias') ?? name, module === undefined ? { module: name } : { module, name });
  }
};

const goImport: Reader = (node, { bindings, wildcards }) => {
  const module = unquoted(field(node, 'path'));
  const name = field(node, 'name') ?? lastOf(module.replace(/\/v\d+$/, ''), '/');
  if (name === '.') wildcards.push(module);
  else bindings.set(name, { module });
};

const javaImport: Reader = (node, { bindings, wildcards }) => {
  const path = node.firstNamedChild;
  if (!path) return;
  const name = lastOf(path.text, '.');
  const isStatic = node.child(1)?.type === 'static';
  if (node.lastNamedChild?.type === 'asterisk') wildcards.push(path.text);
  else bindings.set(name, { module: isStatic ? (field(path, 'scope') ?? '') : path.text, name });
};

const rustUse: Reader = (node, { bindings, wildcards }) => {
  const read = (part: SyntaxNode | null, prefix: string[]): void => {
    if (!part) return;
    const path = [...prefix, ...(field(part, 'path')?.split('::') ?? [])];
    const list = part.type === 'use_list' ? part : part.childForFieldName('list');
    if (list) for (const item of childrenOf(list)) read(item, path);
    else if (part.type === 'use_wildcard') wildcards.push([...prefix, part.firstNamedChild?.text].join('::'));
    else {
      const whole = part.type === 'use_as_clause' ? path : [...prefix, ...part.text.split('::')];
      const name = whole.pop() ?? '';
      bindings.set(field(part, 'alias') ?? name, { module: whole.join('::'), name });
    }
  };
  read(node.childForFieldName('argument'), []);
};

const phpUse: Reader = (node, { bindings }) => {
  const module = node.firstNamedChild?.text ?? '';
  const name = lastOf(module, '\\');
  bindings.set(field(node, 'alias') ?? name, { module, name });
};

const READERS: Partial<Record<Language, Record<string, Reader>>> = {
  js: {
    import_statement: jsImport,
    export_statement: jsExport,
    variable_declarator: jsRequire,
    assignment_expression: jsModuleExports,
  },
  python: { import_statement: pythonImport, import_from_statement: pythonImport },
  go: { import_spec: goImport },
  java: { import_declaration: javaImport },
  rust: { use_declaration: rustUse },
  php: { namespace_use_clause: phpUse },
  c: { preproc_include: (node, { wildcards }) => wildcards.push(unquoted(field(node, 'path'))) },
};

export function importsOf(root: SyntaxNode, language: Language): Imports {
  const imports: Imports = { bindings: new Map(), exports: new Map(), wildcards: [] };
  const readers = READERS[language];
  if (readers) for (const node of findAll(root, Object.keys(readers))) readers[node.type]?.(node, imports);
  return imports;
}
