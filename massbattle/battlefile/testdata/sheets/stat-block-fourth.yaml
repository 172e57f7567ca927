rules: fourth
options: {turns: 1}
armies:
  - name: Reed
    heroes:
      - name: Gen
        rings: {air: 2, earth: 2, fire: 2, water: 3, void: 2}
        traits: {agility: 3}
        skills: {Battle (Mass Combat): 4, Kenjutsu (Katana): 3, "Lore: History": 3, "Perform: Storytelling": 1}
        honor: 3.5
        status: 1.0
        school: Reed Bushi
        disadvantages: [Contrary]
  - {name: Stone}
foes:
  crane spirit: {creature: {initiative: 5k4, attack: 7k3, damage: 4k2, armor_tn: 25, reduction: 3, wounds: "15 (+5), 30 (+10), 60 (Dead)", fear: 2}}
