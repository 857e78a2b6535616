name: robots
about: Robots slide until they meet a wall or another robot.
params:
  n: 9
  walls: [[0, 4], [2, 1], [2, 6], [3, 3], [5, 7], [6, 2], [7, 5], [8, 1], [4, 0]]
define:
  ways: '[("N", -1, 0), ("S", 1, 0), ("W", 0, -1), ("E", 0, 1)]'
  inside(r, c): r >= 0 and r < n and c >= 0 and c < n
state:
  at: {size: [3, 2], values: range(n), start: [[0, 0], [8, 8], [4, 4]]}
moves:
  - name: "{i} {way}"
    for: i in range(3) for way, dr, dc in ways
    do: |
      r, c = at[i]
      for _ in range(n):
        if not inside(r + dr, c + dc) or (r + dr, c + dc) in walls or (r + dr, c + dc) in at:
          break
        r += dr
        c += dc
      at[i] = (r, c)
goal: at[0] == (5, 5)
