# The options of Burgle Bros. A key that is left out keeps its default.
# Use it with: heist sim burglebros --config FILE

# The number of burglars: 1 to 4.
players: 3

# The building: office, bank or fort-knox.
job: bank

# The stealth that each burglar starts with, 1 to 20: 6 is easy, 3 normal and
# 1 hard.
stealth: 3

# The character of each seat in order, such as hawk, hawk-advanced or random;
# seats that are left out get a random one. Choices: random, acrobat,
# acrobat-advanced, hacker, hacker-advanced, hawk, hawk-advanced, juicer,
# juicer-advanced, peterman, peterman-advanced, raven, raven-advanced, rigger,
# rigger-advanced, rook, rook-advanced, spotter, spotter-advanced.
characters: [hacker, raven-advanced]

# The sides that a character drawn at random can have: basic, advanced or
# both.
sides: basic

# Whether each game draws its own walls, in place of the standard ones.
random_walls: false

# Your own walls, as boxed text art for each floor from the lowest, with ###
# in the gap of Fort Knox; empty for the standard ones.
walls: []

# Whether each floor of the Office Job gets exactly one Walkway.
walkway_per_floor: false

# Whether a guard heads for the newest alarm rather than the nearest: on, off,
# or auto for on in the Office Job only.
newest_alarm: auto

# Whether a guard's die rises when his patrol deck is reshuffled: on, off, or
# auto for off in the Office Job only.
guards_speed_up: auto
