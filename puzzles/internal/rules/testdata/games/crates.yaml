name: crates
about: Push crates, which are kept as a sorted list of positions.
params:
  level: ["#########", "#  .#   #", "# $   $ #", "#.# @ #.#", "#  $    #", "#   #   #", "#########"]
define:
  find(ch): '[(r, c) for r, row in enumerate(level) for c, x in enumerate(row) if x == ch]'
  targets: find(".")
  open(p): level[p[0]][p[1]] != "#" and p not in crates
state:
  man: {size: 2, values: range(9), start: 'find("@")[0]'}
  crates: {size: '[len(targets), 2]', values: range(9), start: find("$")}
moves:
  - name: "{way}"
    for: way, (dr, dc) in zip("udlr", [(-1, 0), (1, 0), (0, -1), (0, 1)])
    do: |
      to = (man[0] + dr, man[1] + dc)
      beyond = (to[0] + dr, to[1] + dc)
      if to in crates and open(beyond):
        crates = sorted([beyond if p == to else p for p in crates])
      if open(to):
        man = to
goal: crates == targets
picture: '[[cell("@", "tile") if (r, c) == man else cell("$", "brown") if (r, c) in crates else cell(" ", "wall" if x == "#" else "land") for c, x in enumerate(row)] for r, row in enumerate(level)]'
