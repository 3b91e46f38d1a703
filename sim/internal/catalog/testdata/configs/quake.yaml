# The options of Run for Your Life!. A key that is left out keeps its default.
# Use it with: heist sim quake --config FILE

# The number of gangs: 2 to 4.
players: 3

# Switches off The Inn, so that no equipment is drafted.
no_inn: true

# Switches off Cry Havoc, so that sums break no ties and fights stun nobody.
no_havoc: false

# Switches off Gamble in the Dark, so that there is no Gambling Den,
# Scriptorium or gas.
no_dark: false

# Makes a dead thief cost nothing in the score, instead of 3.
no_death_penalty: false

# How many exits close at level 56: from 1 to one less than the map's exits.
portcullises: 10

# A gang with this many Arcana cards draws no more: 5 to 15.
hand_limit: 7

# The ducats that each gang starts with: 0 to 50.
starting_ducats: 0

# The extra ducats for selling one, two, and three or more treasures: three
# numbers from 0 to 50.
mission_bonus: [2, 4, 7]

# The district as text art of up to 11 by 11 cells, marked R room, E exit, D
# and S pentacle, M militiaman and I door of the Inn.
map: |2
       A   B   C   D   E   F   G   H   I   J   K
     +---+---+---+---+---+---+---+---+---+---+---+
   1 |###| E       E |###| E |###| E       E |###|
     +---+   +---+   +---+   +---+   +---+   +---+
   2 | E     | R |                   | R |     E |
     +   +---+   +   +---+   +---+   +   +---+   +
   3 |   | R | R       R | R | R       R | R |   |
     +   +   +---+   +   +   +   +   +---+   +   +
   4 |               | R   M   R |               |
     +   +---+   +   +---+   +---+   +   +---+   +
   5 | E | R   D           I           S   R | E |
     +   +---+   +   +---+   +---+   +   +---+   +
   6 |               | R   M   R |               |
     +   +   +---+   +   +   +   +   +---+   +   +
   7 |   | R | R       R | R | R       R | R |   |
     +   +---+   +   +---+   +---+   +   +---+   +
   8 | E     | R |                   | R |     E |
     +---+   +---+   +---+   +---+   +---+   +---+
   9 |###| E       E |###| E |###| E       E |###|
     +---+---+---+---+---+---+---+---+---+---+---+

# The 1 to 8 types of treasure, whose counts add up to the map's rooms.
#   name: The name, which no other treasure has.
#   value: The worth of one in ducats: 0 to 50.
#   count: How many there are: 1 to 32.
#   missions: How many missions name it: 0 to 32, and 3 to 32 over all types.
#   scroll: Whether it gives a second roll in the Secret Chamber.
treasures:
  - {name: purse, value: 2, count: 6, missions: 3}
  - {name: scroll, value: 2, count: 5, missions: 3, scroll: true}
  - {name: bracelet, value: 3, count: 5, missions: 3}
  - {name: gem, value: 4, count: 4, missions: 3}
  - {name: casket, value: 5, count: 4, missions: 3}

# The thieves' skills: 4 that every gang shares, or 16 in the order of the
# seats.
#   name: The name of the skill.
#   effect: One of extra-dice, fight-reroll, mind, lock-reroll, cheap-bash,
#     extra-spaces, pass-through, ignore-rubble, ignore-gas, fire-bonus.
#     Choices: extra-dice, fight-reroll, mind, lock-reroll, cheap-bash,
#     extra-spaces, pass-through, ignore-rubble, ignore-gas, fire-bonus,
#     extra-points, move-militia, take-ducats, clear-rubble.
#   amount: The size of the effect: 1 to 3 for extra-dice, mind, extra-spaces
#     and fire-bonus, and else 1.
skills:
  - {name: Brawler, effect: extra-dice, amount: 1}
  - {name: Runner, effect: extra-spaces, amount: 1}
  - {name: Locksmith, effect: mind, amount: 1}
  - {name: Acrobat, effect: pass-through, amount: 1}

# The 1 to 32 pieces that are drafted at the Inn.
#   name: The name, which no other piece has.
#   effect: One of extra-dice, fight-reroll, mind, lock-reroll, cheap-bash,
#     extra-spaces, pass-through, ignore-rubble, ignore-gas, fire-bonus.
#     Choices: extra-dice, fight-reroll, mind, lock-reroll, cheap-bash,
#     extra-spaces, pass-through, ignore-rubble, ignore-gas, fire-bonus,
#     extra-points, move-militia, take-ducats, clear-rubble.
#   amount: The size of the effect: 1 to 3 for extra-dice, mind, extra-spaces
#     and fire-bonus, and else 1.
#   debt: What it takes from the score: 0 to 50.
#   fragile: Whether it breaks when its thief rolls a 6 at a lock.
equipment:
  - {name: Lock-Opener, effect: mind, amount: 1, debt: 2, fragile: true}
  - {name: Dagger, effect: extra-dice, amount: 1, debt: 2}
  - {name: Buckler, effect: fight-reroll, amount: 1, debt: 2}
  - {name: Crowbar, effect: cheap-bash, amount: 1, debt: 2}
  - {name: Spring Heels, effect: extra-spaces, amount: 2, debt: 2}
  - {name: Soft Boots, effect: extra-spaces, amount: 1, debt: 1}
  - {name: Grapnel, effect: ignore-rubble, amount: 1, debt: 1}
  - {name: Wet Cloak, effect: fire-bonus, amount: 2, debt: 1}
  - {name: Beaked Mask, effect: ignore-gas, amount: 1, debt: 1}

# The 1 to 32 kinds of Arcana card, which make a deck of 20 to 64.
#   name: The name, which no other kind of card has.
#   effect: One of extra-dice, fight-reroll, mind, lock-reroll, cheap-bash,
#     extra-spaces, pass-through, ignore-rubble, ignore-gas, extra-points,
#     move-militia, take-ducats, clear-rubble. Choices: extra-dice,
#     fight-reroll, mind, lock-reroll, cheap-bash, extra-spaces, pass-through,
#     ignore-rubble, ignore-gas, fire-bonus, extra-points, move-militia,
#     take-ducats, clear-rubble.
#   amount: The size of the effect: 1 to 3 for extra-dice, mind, extra-spaces,
#     extra-points and take-ducats, and else 1.
#   count: How many copies the deck has: 1 to 64.
arcana:
  - {name: Low Blow, effect: extra-dice, amount: 1, count: 8}
  - {name: Hired Muscle, effect: extra-dice, amount: 2, count: 3}
  - {name: Second Wind, effect: fight-reroll, amount: 1, count: 5}
  - {name: Keen Eye, effect: mind, amount: 2, count: 6}
  - {name: Steady Hand, effect: lock-reroll, amount: 1, count: 4}
  - {name: Sprint, effect: extra-spaces, amount: 2, count: 7}
  - {name: Rooftops, effect: pass-through, amount: 1, count: 4}
  - {name: Haste, effect: extra-points, amount: 1, count: 7}
  - {name: Frenzy, effect: extra-points, amount: 2, count: 3}
  - {name: Tip-Off, effect: move-militia, amount: 1, count: 5}
  - {name: Racket, effect: take-ducats, amount: 1, count: 4}
  - {name: Shovel, effect: clear-rubble, amount: 1, count: 4}
