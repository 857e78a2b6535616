# No picture and no short names, and long words throughout.
state:
  shepherd: {values: [western, eastern], start: western}
  jackal: {values: [western, eastern], start: western}
  goat: {values: [western, eastern], start: western}
  lettuce: {values: [western, eastern], start: western}
define:
  other: eastern if shepherd == western else western
moves:
  - {name: cross alone, do: shepherd = other}
  - {name: row across with the jackal, when: jackal == shepherd, do: "shepherd, jackal = other, other"}
  - {name: row across with the goat, when: goat == shepherd, do: "shepherd, goat = other, other"}
  - {name: row across with the lettuce, when: lettuce == shepherd, do: "shepherd, lettuce = other, other"}
illegal:
  - {name: the jackal eats the goat, when: jackal == goat and goat != shepherd}
  - {name: the goat eats the lettuce, when: goat == lettuce and goat != shepherd}
goal: western not in [shepherd, jackal, goat, lettuce]
