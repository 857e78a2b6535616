name: arithmetic
about: Four large jugs, for timing moves that compute.

params:
  sizes: [41, 53, 67, 71]

define:
  n: len(sizes)

state:
  jug: {size: n, values: range(max(sizes) + 1), start: 0}

moves:
  - name: fill {i}
    for: i in range(n)
    do: jug[i] = sizes[i]
  - name: empty {i}
    for: i in range(n)
    do: jug[i] = 0
  - name: pour {i} into {j}
    for: i in range(n) for j in range(n) if i != j
    do: |
      amount = min(jug[i], sizes[j] - jug[j])
      jug[i] -= amount
      jug[j] += amount

goal: 1 in jug
