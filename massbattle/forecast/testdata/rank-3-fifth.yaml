rules: fifth
armies:
  - name: Lion
    commander: Akodo Masa
    abilities: [Lion Doctrine, Battle-Tested]
    heroes:
      - {name: Akodo Masa, school: Akodo Commander, rank: 3, rings: {earth: 3, fire: 3, water: 3}, skills: {tactics: 3, command: 3, melee: 3, fitness: 2}, armor: lacquered, techniques: [Lightning Raid, Rallying Cry, Striking as Fire], advantages: [Indomitable Will]}
      - {name: Hida Sugi, school: Hida Defender, rank: 3, rings: {earth: 4, fire: 3}, skills: {melee: 4, fitness: 3, tactics: 2, command: 1}, weapon: otsuchi, armor: lacquered, techniques: [Striking as Earth, Rushing Avalanche Style, Warrior's Resolve]}
      - {name: Kakita Ren, school: Kakita Duelist, rank: 3, rings: {air: 3, fire: 4, earth: 3}, skills: {melee: 4, fitness: 2, tactics: 2, command: 1}, armor: lacquered, techniques: [Striking as Fire, "Iaijutsu Cut: Crossing Blade", Heartpiercing Strike], advantages: [Quick Reflexes]}
      - {name: Isawa Aki, school: Isawa Elementalist, rank: 3, rings: {fire: 4, water: 3, earth: 3, void: 3}, skills: {theology: 4, meditation: 2, tactics: 1, command: 1}, weapon: knife, armor: sanctified robes, spells: [Path to Inner Peace, The Fires from Within, Armor of Earth], disadvantages: [Battle Trauma]}
  - name: Crane
    commander: {name: Doji Hane, rings: {earth: 3, fire: 4}, skills: {command: 3, tactics: 3, melee: 3}}
    leaders:
      - Doji Hane
      - {name: Daidoji Oki, rings: {earth: 3, fire: 4}, skills: {command: 3, tactics: 3, melee: 3}}
      - {name: Kakita Sen, rings: {earth: 3, fire: 4}, skills: {command: 3, tactics: 3, melee: 3}}
