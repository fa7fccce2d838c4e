import type { LineRange } from '../generated/report.js';
import { findAll, type SyntaxNode } from '../syntax/parse.js';
import { holds } from './blocks.js';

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
const DOTS = ['.', '?.', '&.', '::', '->', '?->'];
const BINDERS = `formal_parameters parameters lambda_parameters method_parameters block_parameters required_parameter
  optional_parameter typed_parameter default_parameter typed_default_parameter parameter parameter_declaration
  formal_parameter variable_declarator init_declarator let_declaration assignment assignment_pattern array_pattern
  object_pattern pair_pattern rest_pattern pattern_list for_statement for_in_statement short_var_declaration
  range_clause var_spec arrow_function catch_clause`.split(/\s+/);
const BOUND_FIELDS = ['name', 'pattern', 'left', 'declarator', 'parameter'];

export function referencesIn(root: SyntaxNode, text: string, lines: LineRange): Reference[] {
  return findAll(root, NAMES, lines).flatMap((node) => {
    const line = node.startPosition.row + 1;
    const before = node.previousSibling;
    const isMember = before !== null && before.endIndex - before.startIndex <= 3 && DOTS.includes(before.text);
    const isKey = !isMember && ['property_identifier', 'field_identifier'].includes(node.type);
    if (isKey || !holds(lines, line) || node.parent?.type === 'variable_name') return [];
    const qualifier = isMember ? (before.previousSibling?.text ?? '') : undefined;
    return [{ name: node.text, qualifier, line, isCall: text[node.endIndex] === '(' }];
  });
}

/** The parameters and variables that some lines declare. They hide other things of the same name. */
export function localsIn(root: SyntaxNode, lines: LineRange): Set<string> {
  const bound = findAll(root, BINDERS, lines)
    .filter((node) => holds(lines, node.startPosition.row + 1))
    .flatMap((node) => {
      if (node.type === 'pair_pattern') return [node.childForFieldName('value')];
      const fields = BOUND_FIELDS.flatMap((field) => node.childrenForFieldName(field));
      return fields.length > 0 || node.type === 'arrow_function' ? fields : node.namedChildren;
    })
    .flatMap((node) => (node?.type === 'expression_list' ? node.namedChildren : [node]));
  return new Set(
    bound.flatMap((node) =>
      node && ['identifier', 'shorthand_property_identifier_pattern'].includes(node.type) ? node.text : [],
    ),
  );
}
