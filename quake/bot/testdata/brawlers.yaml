# P1 is a gang of four Brawlers, and the others have the default skills.
skills:
  - {name: Brawler, effect: attack-dice}
  - {name: Brawler, effect: attack-dice}
  - {name: Brawler, effect: attack-dice}
  - {name: Brawler, effect: attack-dice}
  - {name: Brawler, effect: attack-dice}
  - {name: Runner, effect: extra-spaces}
  - {name: Locksmith, effect: mind}
  - {name: Acrobat, effect: pass-through}
  - {name: Brawler, effect: attack-dice}
  - {name: Runner, effect: extra-spaces}
  - {name: Locksmith, effect: mind}
  - {name: Acrobat, effect: pass-through}
  - {name: Brawler, effect: attack-dice}
  - {name: Runner, effect: extra-spaces}
  - {name: Locksmith, effect: mind}
  - {name: Acrobat, effect: pass-through}
