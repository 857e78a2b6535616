name: bridge
about: Cross a bridge at night, at most two at a time, with one torch.

params:
  minutes: [1, 2, 5, 10]   # how long each person takes; a pair goes at the slower pace

require:
  give at least one time, each 0 or more: min(minutes, default=-1) >= 0

define:
  people: range(len(minutes))
  # For the picture: the people on one bank, and the torch if it is there.
  bank(b): |
    [cell(minutes[p], "tile") if side[p] == b else cell(" " * len(str(minutes[p])), "land") for p in people]
    + [cell("*", "yellow") if torch == b else cell(" ", "land")]
  side_of(b): '" ".join([str(minutes[p]) for p in people if side[p] == b] + ["*"] * (torch == b))'

state:
  side:
    size: len(minutes)
    values: [near, far]
    start: near
  torch:
    values: [near, far]
    start: near

moves:
  - name: cross {[minutes[p] for p in group]}
    short: "{'+'.join([str(minutes[p]) for p in group])}"
    for: k in [1, 2] for group in combinations(people, k)
    when: all([side[p] == torch for p in group])
    cost: max([minutes[p] for p in group])
    do: |
      torch = far if torch == near else near
      for p in group:
        side[p] = torch

goal: near not in side
goal-text: everyone across the bridge

heuristics:
  slowest: max([minutes[p] for p in people if side[p] == near], default=0)

label: "{side_of(near)} | {side_of(far)}"

picture: |
  [bank(near), [cell("", "water", len(minutes) + 1)], bank(far)]
