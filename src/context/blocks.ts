import type { LineRange } from '../generated/report.js';
import { childrenOf, findAll, type SyntaxNode } from '../syntax/parse.js';

/** A function, a type, or a value outside any function. */
export interface Block extends LineRange {
  kind: 'function' | 'type' | 'value';
  /** A callback has none. */
  name: string | undefined;
  parent: Block | undefined;
  /** The type or object that it is a member of. */
  owner: string | undefined;
  signatureEnd: number;
}

// The node types of all grammars together. Where two share a name, they mean the same by it.
const FUNCTIONS = `function_declaration generator_function_declaration method_definition function_definition
  method_declaration constructor_declaration local_function_statement function_item macro_definition method
  singleton_method preproc_function_def`.split(/\s+/);
const LAMBDAS = 'arrow_function function_expression generator_function func_literal'.split(' ');
const TYPES = `class_declaration abstract_class_declaration interface_declaration enum_declaration
  type_alias_declaration class_definition type_spec type_alias record_declaration struct_declaration trait_declaration
  struct_item enum_item trait_item type_item impl_item class_specifier struct_specifier enum_specifier type_definition
  alias_declaration class module`.split(/\s+/);
const VALUES = `variable_declarator public_field_definition field_definition assignment const_spec var_spec const_item
  static_item const_element property_declaration preproc_def init_declarator`.split(/\s+/);
/** The nodes that give a name to the function in them. */
const HOLDERS = [...VALUES, 'pair', 'assignment_expression'];
const DECORATED = ['function_definition', 'class_definition'];
const NAME_FIELDS = ['name', 'declarator', 'key', 'left', 'property'];

const rangeOf = ({ startPosition: start, endPosition: end }: SyntaxNode): LineRange => ({
  first: start.row + 1,
  last: end.column === 0 && end.row > start.row ? end.row : end.row + 1,
});

export const isLocal = ({ parent }: Block): boolean =>
  parent !== undefined && (parent.kind === 'function' || isLocal(parent));

/** In the order of the text, so each comes after those around it. */
export function blocksOf(root: SyntaxNode): Block[] {
  const blocks: Block[] = [];
  const open: { block: Block; end: number }[] = [];
  for (const node of findAll(root, [...FUNCTIONS, ...LAMBDAS, ...TYPES, ...VALUES])) {
    while ((open.at(-1)?.end ?? Infinity) <= node.startIndex) open.pop();
    const block = node.isNamed ? blockOf(node, open.at(-1)?.block) : undefined;
    if (!block) continue;
    blocks.push(block);
    open.push({ block, end: node.endIndex });
  }
  return blocks;
}

/** For each line, the blocks that hold it, outermost first. */
export function blocksByLine(blocks: Block[]): (Block[] | undefined)[] {
  const byLine: Block[][] = [];
  for (const block of blocks) {
    const alone = [block];
    for (let line = block.first; line <= block.last; line++) {
      // Most lines are in one block, and share its list.
      const around = byLine[line];
      if (!around) byLine[line] = alone;
      else if (around.length === 1) byLine[line] = [...around, block];
      else around.push(block);
    }
  }
  return byLine;
}

function blockOf(node: SyntaxNode, parent: Block | undefined): Block | undefined {
  const { type } = node;
  const kind = VALUES.includes(type) ? 'value' : TYPES.includes(type) ? 'type' : 'function';
  if (kind === 'value' && (parent?.kind === 'function' || isFunctionValue(node))) return undefined;
  const body = node.childForFieldName('body');
  if (type.endsWith('_specifier') && !body) return undefined;
  const named = LAMBDAS.includes(type) ? (holderOf(node, parent) ?? node) : node;
  const name = type === 'impl_item' ? typeNameIn(node.childForFieldName('type')) : nameOf(named);
  if (name === undefined && kind !== 'function') return undefined;
  const outer = DECORATED.includes(type) ? node.parent : null;
  const { first, last } = rangeOf(outer?.type === 'decorated_definition' ? outer : named);
  const owner = ownerOf(node, parent);
  // A Python body starts on the line after its signature.
  const signature = body?.previousSibling;
  return { first, last, kind, name, parent, owner, signatureEnd: signature ? rangeOf(signature).last : first };
}

/** The type that a method belongs to: Go's receiver, or the class around it. */
const ownerOf = (node: SyntaxNode, parent: Block | undefined): string | undefined =>
  typeNameIn(node.childForFieldName('receiver')) ?? (parent?.kind === 'function' ? undefined : parent?.name);

const isFunctionValue = (node: SyntaxNode): boolean => LAMBDAS.includes(node.childForFieldName('value')?.type ?? '');

const typeNameIn = (node: SyntaxNode | null): string | undefined =>
  node ? findAll(node, ['type_identifier'])[0]?.text : undefined;

function holderOf({ parent: holder }: SyntaxNode, around: Block | undefined): SyntaxNode | undefined {
  if (holder && HOLDERS.includes(holder.type)) return holder;
  // As in `const save = useCallback(() => {})`. Outside a function, the value is a block of its own.
  const wrapped = holder?.type === 'arguments' && around?.kind === 'function' ? holder.parent : null;
  const isPlainCall = wrapped?.childForFieldName('function')?.type === 'identifier';
  return isPlainCall && wrapped.parent?.type === 'variable_declarator' ? wrapped.parent : undefined;
}

/** Goes down through declarators and qualifiers, as in `*Shop::total(int)` or `exports.total`. */
function nameOf(node: SyntaxNode): string | undefined {
  if (node.namedChildCount === 0) return node.text;
  for (const field of NAME_FIELDS) {
    const child = node.childForFieldName(field);
    if (child) return nameOf(child);
  }
  const [inner] = ['reference_declarator', 'const_element'].includes(node.type) ? childrenOf(node) : [];
  return inner && nameOf(inner);
}
