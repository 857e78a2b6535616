name: merge
about: Tiles slide and equal neighbours merge; a new tile takes the first empty square.
params: {n: 3, top: 6}
define:
  lines(way): '[[(i, j) if way < 2 else (j, i) for j in (range(n) if way % 2 == 0 else range(n - 1, -1, -1))] for i in range(n)]'
state:
  b: {size: "[n, n]", values: range(top + 1), start: 0}
moves:
  - name: "{'LRUD'[way]}"
    for: way in range(4)
    when: max([max(row) for row in b]) < top
    do: |
      for line in lines(way):
        tiles = [b[r][c] for r, c in line if b[r][c] > 0]
        out = []
        skip = False
        for k in range(len(tiles)):
          if skip:
            skip = False
          elif k + 1 < len(tiles) and tiles[k] == tiles[k + 1]:
            out += [tiles[k] + 1]
            skip = True
          else:
            out += [tiles[k]]
        for (r, c), v in zip(line, out + [0] * n):
          b[r][c] = v
      empty = [(r, c) for r in range(n) for c in range(n) if b[r][c] == 0]
      if empty:
        r, c = empty[0]
        b[r][c] = 1
goal: any([top in row for row in b])
