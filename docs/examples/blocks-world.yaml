name: blocks-world
about: The Sussman anomaly. Stack A on B on C, moving one clear block at a time.

params:
  blocks: [A, B, C]

define:
  places: blocks + ["table"]
  clear(place): place == table or place not in on

state:
  on:   # what each block stands on
    size: blocks
    values: places
    start: [table, table, A]

moves:
  - name: "{b} onto {to}"
    for: b in blocks for to in places if to != b
    when: clear(b) and clear(to)
    do: on[b] = to

goal: on[A] == B and on[B] == C
