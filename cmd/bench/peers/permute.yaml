name: permute
about: Ten pancakes, for timing moves that permute an array.

params:
  n: 10

state:
  stack: {size: n, values: range(n), start: range(n)}

moves:
  - name: flip {k}
    for: k in range(2, n + 1)
    do: stack[:k] = reversed(stack[:k])

goal: stack == reversed(range(n))
