name: Mill Bridge
rules: small-group
options: {turns: 3, skirmish_rounds: 2}
objectives:
  - {name: Hold the bridge, advantage: 3, enemy_advantage: 4}
armies:
  - name: East
    commander: Isamu
    heroes:
      - {name: Aki, rings: {earth: 4, fire: 3}, skills: {tactics: 3, melee: 3}, armor: lacquered}
      - {name: Gorō, rings: {earth: 4}, skills: {melee: 3}, armor: lacquered}
    squads:
      - {name: Vanguard, kind: combat, leader: Aki, followers: [Gorō]}
  - name: West
    commander: {name: Noboru, skills: {command: 2}}
