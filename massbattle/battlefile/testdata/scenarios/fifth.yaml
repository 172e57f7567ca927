name: Crow Pass
rules: fifth
options: {turns: 4}
armies:
  - name: East
    strength: 30
    discipline: 12
    commander: Aki
    heroes:
      - {name: Aki, rings: {earth: 3, fire: 3}, skills: {command: 2, tactics: 3, melee: 2}, armor: lacquered}
  - name: West
    strength: 30
    discipline: 12
    commander: {name: Noboru, rings: {earth: 3, fire: 3}, skills: {command: 2, tactics: 3, melee: 2}, armor: lacquered}
