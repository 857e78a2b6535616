name: life
about: Flip a cell, or take a step of the game of life on a torus.
params: {n: 4}
define:
  near(r, c): sum([g[(r + i) % n][(c + j) % n] for i in [-1, 0, 1] for j in [-1, 0, 1]]) - g[r][c]
state:
  g: {size: "[n, n]", values: range(2), start: 0}
  k: {values: range(3), start: 0}
moves:
  - {name: "flip {i}", for: i in range(n * n), do: "g[i // n][i % n] ^= 1"}
  - name: step
    do: |
      h = [[0] * n for _ in range(n)]
      for r in range(n):
        for c in range(n):
          if near(r, c) == 3 or g[r][c] and near(r, c) == 2:
            h[r][c] = 1
      g = h
      k = (k + 1) % 3
