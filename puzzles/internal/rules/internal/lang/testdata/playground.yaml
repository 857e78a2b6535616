# The variables of the tests, which add the moves.
params:
  maze: ["#.", ".#"]
  weight: {A: 2, B: 0.5}
  blocks: [A, B]
define:
  before: x
  now(): x
  twice(n): 2 * n
state:
  x: {values: "range(-9, 10)", start: 1}
  a: {size: 3, values: range(9), start: [3, 1, 2]}
  g: {size: [2, 2], values: range(9), start: [[1, 2], [3, 4]]}
  on: {size: blocks, values: 'blocks + ["table"]', start: {A: B, B: table}}
  held: {values: [none, A, B], start: A}
  lit: {values: [false, true], start: true}
