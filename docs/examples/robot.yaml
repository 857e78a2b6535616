name: robot
about: Fetch the key and reach the far corner. Water is slow.

params:
  maze: ["..#.", ".~..", "k#.."]   # rows of floor (.), wall (#), water (~) and key (k)
  wading: 2.5                      # the cost of a step out of water

define:
  rows: len(maze)
  cols: len(maze[0])
  steps: '[("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)]'
  fills: '{".": "land", "k": "land", "#": "wall", "~": "water"}'
  square(r, c): cell("k" if maze[r][c] == "k" and not key else " ", fills[maze[r][c]])

state:
  row: {values: range(rows), start: 0}
  col: {values: range(cols), start: 0}
  key: {values: [false, true], start: false}

moves:
  - name: "{way}"
    for: way, dr, dc in steps
    when: row + dr in range(rows) and col + dc in range(cols)
    cost: wading if maze[row][col] == "~" else 1
    do: |
      row += dr
      col += dc
      if maze[row][col] == "k":
        key = true

illegal:
  - name: hit a wall
    when: maze[row][col] == "#"

goal: key and row == rows - 1 and col == cols - 1

heuristics:
  manhattan: rows - 1 - row + cols - 1 - col

label: "({row}, {col}){' with the key' if key else ''}"

picture: |
  [[cell("R", "tile") if (r, c) == (row, col) else square(r, c) for c in range(cols)]
   for r in range(rows)]
