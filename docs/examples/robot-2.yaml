params:
  maze: ["..#.", ".~..", "k#.."]

define:
  rows: len(maze)
  cols: len(maze[0])
  steps: '[("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)]'

state:
  row: {values: range(rows), start: 0}
  col: {values: range(cols), start: 0}

moves:
  - name: "{way}"
    for: way, dr, dc in steps
    when: row + dr in range(rows) and col + dc in range(cols)
    do: |
      row += dr
      col += dc

illegal:
  - name: hit a wall
    when: maze[row][col] == "#"

goal: row == rows - 1 and col == cols - 1
