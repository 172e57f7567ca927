name: Reed Marsh
rules: fourth
options: {turns: 2}
armies:
  - name: East
    commander: {name: Isamu, traits: {perception: 3}, skills: {battle: 3}}
    heroes:
      - name: Aki
        rings: {earth: 4, water: 3}
        skills: {battle: 2, kenjutsu: 4}
        armor: light
        honor: 4.5
        engagement: heavily-engaged
      - {name: Gorō, rings: {earth: 3}, weapon: yari}
  - name: West
    commander: {name: Noboru, traits: {perception: 3}, skills: {battle: 3}}
