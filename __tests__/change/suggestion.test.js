import { committable } from '../../src/change/suggestion.js';

const PAY = 'def pay(order):\n    if order.open:\n        charge(10)\n    return order';
const SUM = 'function f() {\n  a();\n  b();\n}';
const SHELL = 'if a; then\n  b\nfi';
const LUA = 'function f()\n  b()\nend';
test.each([
  ['its own fi and no margin', 'a.sh', SHELL, 2, 'if c; then\n  b\nfi', null],
  ['its own fi at the wrong depth', 'a.sh', SHELL, 2, '  if c; then\n    b\nfi', null],
  ['its own fi', 'a.sh', SHELL, 2, '  if c; then\n    b\n  fi', '  if c; then\n    b\n  fi'],
  ['the fi below it', 'a.sh', SHELL, 2, '  c\nfi', '  c'],
  ['the block around it', 'a.sh', SHELL, 2, 'if a; then\n  c\nfi', '  c'],
  ['its own done in a flat file', 'a.sh', 'for a in b; do\nc\ndone', 2, 'while d; do\nc\ndone', null],
  ['its own esac', 'a.sh', 'case a in b)\n  c\nesac', 2, 'case d in\n  e) c ;;\nesac', null],
  ['its own end and no margin', 'a.lua', LUA, 2, 'if c then\n  b()\nend', null],
  ['its own end', 'a.lua', LUA, 2, '  if c then\n    b()\n  end', '  if c then\n    b()\n  end'],
  ['the end below it, indented anew', 'a.lua', LUA, 2, '  c()\n  end', null],
  ['its own closing tag and no margin', 'a.html', '<div>\n  a\n</div>', 2, '<div id="b">\n  a\n</div>', null],
  ['a lost margin', 'a.py', PAY, 3, 'charge(1)', '        charge(1)'],
  ['a margin lost on every line', 'a.py', PAY, 3, 'log()\r\ncharge(1)', '        log()\n        charge(1)'],
  ['a margin lost on one line or on all', 'a.py', PAY, 4, 'if x:\n        return 1', null],
  ['another depth and other code', 'a.py', PAY, 3, '    charge(1)', null],
  ['another depth as the fix', 'a.py', PAY, 4, '        return order', '        return order'],
  ['a lost tab', 'Makefile', 'all:\n\tcc a.c', 2, 'cc b.c', '\tcc b.c'],
  ['spaces for a tab', 'Makefile', 'all:\n\tcc a.c', 2, '    cc b.c', null],
  ['spaces for a later tab', 'Makefile', 'all:\n\tcc a.c', 2, '\tcc b.c\n    strip b', null],
  ['the lines around it', 'a.js', SUM, 3, '  a();\n  c();\n}', '  c();'],
  ['the lines around it and no margin', 'a.js', SUM, 3, 'a();\nc();', null],
  ['the next line moved up', 'a.js', SUM, 2, '  b();\n  a();', null],
  ['a bracket of its own', 'a.js', SUM, 3, '  if (x) {\n    b();\n  }', '  if (x) {\n    b();\n  }'],
  ['a diff marker before a list item', 'a.yml', '- a', 1, '+- b', null],
  ['a syntax error', 'a.js', SUM, 3, '  b(;', null],
  ['a file that did not parse before', 'a.js', `${SUM}\n)(`, 3, '  c();', '  c();'],
  ['a file that is not UTF-8', 'a.txt', 'Gr\ufffd\ufffde\nold', 2, 'new', null],
  ['a notebook', 'a.ipynb', 'old', 1, 'new', null],
])('what is offered for a suggestion with %s', async (_, path, text, line, suggestion, expected) => {
  expect(await committable(suggestion, path, text.split('\n'), { first: line, last: line })).toBe(expected);
});
