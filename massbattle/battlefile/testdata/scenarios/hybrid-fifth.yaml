name: Salt Flats
rules: hybrid-fifth
options: {turns: 2, skirmish_rounds: 2}
armies:
  - name: East
    strength: 30
    discipline: 20
    commander: Aki
    heroes:
      - {name: Aki, rings: {earth: 3, fire: 3}, skills: {command: 2, tactics: 3}}
      - {name: Gorō, rings: {earth: 4}, skills: {tactics: 2, melee: 3}, armor: lacquered}
    squads:
      - {name: Tent, kind: command, leader: Aki}
      - {name: Vanguard, kind: combat, leader: Gorō, under: Aki}
  - name: West
    strength: 30
    discipline: 20
    commander: {name: Noboru, rings: {earth: 3, fire: 3}, skills: {command: 2, tactics: 3}}
