name: pancakes
about: Sort a stack of pancakes, smallest on top, by flipping the top few.

params:
  n: 4   # how many pancakes

require:
  there must be at least one pancake: n >= 1

define:
  sizes: range(1, n + 1)

state:
  stack:   # the sizes, from the top down
    size: n
    values: sizes
    start: reversed(sizes)

moves:
  - name: flip {k}
    short: "{k}"
    for: k in range(2, n + 1)
    do: stack[:k] = reversed(stack[:k])

goal: stack == sizes
goal-text: the pancakes in order, smallest on top

heuristics:
  # A flip mends at most one gap between neighbours. The plate counts as size n + 1.
  gaps: sum([abs(a - b) > 1 for a, b in zip(stack, stack[1:] + [n + 1])])

label: "{'-'.join([str(size) for size in stack])}"

picture: |
  [[""] * (n - size) + [cell(size, "tile", 2 * size + 1)] + [""] * (n - size) for size in stack]
