state:
  row: {values: range(3), start: 0}
  col: {values: range(4), start: 0}

moves:
  - name: right
    when: col < 3
    do: col += 1
  - name: down
    when: row < 2
    do: row += 1

goal: row == 2 and col == 3
