name: Pine Ridge
rules: hybrid-fourth
options: {turns: 2, skirmish_rounds: 2}
armies:
  - name: East
    commander: {name: Isamu, traits: {perception: 3}, skills: {battle: 3}}
    heroes:
      - {name: Aki, rings: {earth: 5, fire: 3}, skills: {battle: 3, kenjutsu: 4}, armor: heavy}
      - {name: Gorō, rings: {earth: 5, fire: 3}, skills: {kenjutsu: 4}, armor: heavy}
    squads:
      - {name: Vanguard, kind: combat, leader: Aki, followers: [Gorō]}
  - name: West
    commander: {name: Noboru, traits: {perception: 3}, skills: {battle: 3}}
