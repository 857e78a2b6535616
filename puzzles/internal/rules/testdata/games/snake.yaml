name: snake
about: A snake grows by a square for each apple.
params:
  n: 6
  apples: [[0, 5], [5, 0], [3, 3], [5, 5], [2, 1]]
define:
  longest: 3 + len(apples)
  body: '[(r, c) for r, c in snake if r >= 0]'
state:
  snake: {size: "[longest, 2]", values: "range(-1, n)", start: "[[0, 2], [0, 1], [0, 0]] + [[-1, -1]] * len(apples)"}
  eaten: {size: len(apples), values: [false, true], start: false}
moves:
  - name: "{way}"
    for: way, dr, dc in [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)]
    do: |
      head = (body[0][0] + dr, body[0][1] + dc)
      if min(head) >= 0 and max(head) < n and head not in body[:-1]:
        parts = [head] + body
        if head in apples and not eaten[apples.index(head)]:
          eaten[apples.index(head)] = True
        else:
          parts = parts[:-1]
        snake = parts + [(-1, -1)] * (longest - len(parts))
goal: all(eaten)
