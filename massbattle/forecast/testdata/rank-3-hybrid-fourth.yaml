rules: hybrid-fourth
options: {turns: 5}
armies:
  - name: Lion
    commander: {name: Matsu Gohei, traits: {perception: 4}, skills: {battle: 5}}
    heroes:
      - {name: Hida Goro, school: Hida Bushi, rank: 3, rings: {earth: 4, void: 3}, traits: {strength: 4, agility: 4, reflexes: 3}, skills: {heavy_weapons: 7, defense: 3, battle: 2}, weapon: tetsubo, armor: heavy, emphases: [tetsubo], advantages: [Large, Strength of the Earth], techniques: [Strength of the Crab]}
      - {name: Akodo Ren, school: Akodo Bushi, rank: 3, rings: {air: 3, earth: 3, fire: 3, water: 4, void: 3}, skills: {battle: 5, kenjutsu: 5, iaijutsu: 1}, armor: light, honor: 7.0, emphases: [katana], advantages: [Tactician, Leadership, Strategist]}
      - {name: Kakita Yuri, school: Kakita Bushi, rank: 3, rings: {air: 3, fire: 3, void: 4}, traits: {reflexes: 4, agility: 4}, skills: {iaijutsu: 7, kenjutsu: 3}, armor: light, emphases: [focus, assessment], advantages: [Luck, Quick, "Prodigy (Iaijutsu, Kenjutsu)"]}
      - {name: Isawa Hotaru, school: Isawa Shugenja, rank: 3, rings: {fire: 4, water: 3, void: 3}, skills: {spellcraft: 5}, weapon: wakizashi, affinity: fire, spells: [Path to Inner Peace, Fires of Purity, Fury of Osano-Wo, The Fires from Within, Regrow the Wound]}
      - {name: Tsuruchi Kenji, school: Tsuruchi Archer, rank: 3, rings: {earth: 3, fire: 3, water: 3}, traits: {reflexes: 5}, skills: {kyujutsu: 7, battle: 1}, weapons: [yumi, wakizashi], armor: ashigaru, emphases: [yumi]}
    squads: [{name: Magistrates, kind: combat, leader: Akodo Ren, followers: [Hida Goro, Kakita Yuri, Isawa Hotaru, Tsuruchi Kenji]}]
  - {name: Scorpion, commander: {name: Bayushi Ogura, traits: {perception: 4}, skills: {battle: 5}}}
