name: siding
about: Reorder a train with one siding, which holds any number of its wagons.

params:
  train: [1, 2, 3]    # the wagons as they arrive
  wanted: [2, 3, 1]   # the order in which they must leave

define:
  n: len(train)
  length(track): n - track.count(0)

state:
  arrived: {values: range(n + 1), start: 0}
  # Each track has room for every wagon, and 0 pads the places that are free.
  siding: {size: n, values: "[0] + train", start: 0}
  out: {size: n, values: "[0] + train", start: 0}

moves:
  - name: push
    when: arrived < n
    do: |
      siding[length(siding)] = train[arrived]
      arrived += 1
  - name: pop
    when: length(siding) > 0
    do: |
      top = length(siding) - 1
      out[length(out)] = siding[top]
      siding[top] = 0

goal: out == wanted

label: "siding: {[w for w in siding if w]} out: {[w for w in out if w]}"
