import type { LineRange } from '../generated/report.js';
import { groupBy } from '../support/lists.js';
import { findAll, type SyntaxNode } from '../syntax/parse.js';

/** One use of a name. */
export interface Reference {
  name: string;
  /** What stands before the dot. */
  qualifier: string | undefined;
  line: number;
  isCall: boolean;
}

const NAMES = `identifier type_identifier property_identifier private_property_identifier field_identifier
  shorthand_property_identifier constant name`.split(/\s+/);
const DOTS = ['.', '?.', 'optional_chain', '&.', '::', '->', '?->'];
const KEYS = ['property_identifier', 'field_identifier'];
const WORD_BEFORE = /(?<=([\p{L}\p{N}_$]+)(\s*))/uy;
/** Stands for a qualifier that no import can name, such as the result of a call. */
const EXPRESSION = '()';
const MAX_QUALIFIER_CHARS = 200;
const BINDERS = `formal_parameters parameters lambda_parameters method_parameters block_parameters required_parameter
  optional_parameter typed_parameter default_parameter typed_default_parameter parameter parameter_declaration
  formal_parameter variable_declarator init_declarator let_declaration assignment assignment_pattern array_pattern
  object_pattern pair_pattern rest_pattern pattern_list for_statement for_in_statement short_var_declaration
  range_clause var_spec arrow_function catch_clause`.split(/\s+/);
const BOUND_FIELDS = ['name', 'pattern', 'left', 'declarator', 'parameter'];

/** One pass over the names and dots. Asking each name for its siblings would cost the depth of the tree. */
export function referencesIn(root: SyntaxNode, text: string): Reference[] {
  const references: Reference[] = [];
  let dot: { start: number; end: number } | undefined;
  let member: { end: number; path: string } | undefined;
  for (const node of findAll(root, [...NAMES, ...DOTS])) {
    const { type, startIndex: start, endIndex: end } = node;
    if (DOTS.includes(type)) {
      // With a space after it, an arrow leads to a result type or a lambda's body.
      dot = type === '->' && text[end] === ' ' ? undefined : { start, end };
      continue;
    }
    const name = text.slice(start, end);
    let qualifier: string | undefined;
    if (dot && text.slice(dot.end, start).trim() === '') {
      qualifier = qualifierBefore(text, dot.start, member);
      member = { end, path: qualifier + text.slice(dot.start, dot.end) + name };
    }
    dot = undefined;
    const isVariable = type === 'name' && text[start - 1] === '$';
    if (isVariable || (qualifier === undefined && KEYS.includes(type))) continue;
    references.push({ name, qualifier, line: node.startPosition.row + 1, isCall: text[end] === '(' });
  }
  return references;
}

/** The word before a dot, or all of `a.b` if that word is the last member that was seen. */
function qualifierBefore(text: string, dot: number, member: { end: number; path: string } | undefined): string {
  WORD_BEFORE.lastIndex = dot;
  const [, word = EXPRESSION, space = ''] = WORD_BEFORE.exec(text) ?? [];
  const qualifier = member?.end === dot - space.length ? member.path : word;
  return qualifier.length > MAX_QUALIFIER_CHARS ? EXPRESSION : qualifier;
}

/** The parameters and variables, each with the lines that declare it. They hide other things of the same name. */
export function localsIn(root: SyntaxNode): Map<string, { line: number }[]> {
  const locals = findAll(root, BINDERS).flatMap((binder) =>
    boundBy(binder)
      .flatMap((node) => (node?.type === 'expression_list' ? node.namedChildren : [node]))
      .flatMap((node) =>
        node && ['identifier', 'shorthand_property_identifier_pattern'].includes(node.type)
          ? { name: node.text, line: binder.startPosition.row + 1 }
          : [],
      ),
  );
  return groupBy(locals, ({ name }) => name);
}

function boundBy(binder: SyntaxNode): (SyntaxNode | null)[] {
  if (binder.type === 'pair_pattern') return [binder.childForFieldName('value')];
  const fields = BOUND_FIELDS.flatMap((field) => binder.childrenForFieldName(field));
  return fields.length > 0 || binder.type === 'arrow_function' ? fields : binder.namedChildren;
}

/** Those of some items, in the order of their lines, that are on these lines. */
export function within<Item extends { line: number }>(items: Item[], { first, last }: LineRange): Item[] {
  const indexOf = (line: number): number => {
    let [low, high] = [0, items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((items[middle]?.line ?? Infinity) < line) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return items.slice(indexOf(first), indexOf(last + 1));
}
