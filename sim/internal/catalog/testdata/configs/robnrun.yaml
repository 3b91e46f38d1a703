# The options of Rob 'n Run. A key that is left out keeps its default.
# Use it with: heist sim robnrun --config FILE

# The number of players: 2 to 5.
players: 3

# The scenario: 1 (Training) to 6 (Red alert), or 7 for your own, which starts
# from Training.
scenario: 4

# Six different clue cards from 1 to 16, within what the scenario allows;
# empty is auto.
clues:

# Whether each boss draws six clues at random, in place of a fixed set: true
# or false.
random_clues: false

# The cubes that start on the alarm scales; null is auto.
station: null

# The cubes 1, 3, 5, 6 and 7 squares ahead of the car: five of none, yellow,
# green, red and blue; empty is auto.
route_cubes:

# The quarter of each dealer: four of north-west, north-east, south-west and
# south-east; empty is auto. Choices: none, north-west, north-east,
# south-west, south-east.
dealers:

# What each alarm scale gives with 0, 1, 2, and 3 or more cubes.
scales:
  # The clue cards face up: four values from 0 to 6.
  yellow: [6, 5, 4, 3]
  # The cards in a crew hand: four values from 2 to 10, or to 8 with 5 players;
  # empty is auto.
  green:
  # The wrong tools tolerated: four values from 0 to 9; empty is auto.
  red:
  # The extra squares for the police after a failure: four values from 0 to 9.
  blue: [0, 1, 1, 2]

# The squares of the route, from the police station to the airport: 10 to 24.
route_length: 16

# How far ahead of the police the car starts: from 1, with at least 8 squares
# to go.
police_lead: 5

# The squares that the police move after a success: 0 to 9.
police_on_success: 1

# The squares that the police move after a failure, before the blue scale adds
# to them: 1 to 9.
police_on_failure: 2

# The gold that a dealer takes to remove a cube: 1 to 20.
dealer_price: 2

# The gold that moves the car one square: 1 to 20.
drive_price: 4

# The gold that a played bag yields after a success: 0 to 3.
bag_gold: 1

# The buildings, numbered from 1, with 11 safes in all.
#   name: A name that no other building has: 1 to 60 characters.
#   quarter: Where it stands: north-west, north-east, south-west or
#     south-east. Choices: none, north-west, north-east, south-west, south-east.
#   safes: The face-down safes in it: 1 or 2 at the start.
buildings:
  - {name: Corner Bank, quarter: north-west, safes: 1}
  - {name: Art Museum, quarter: north-west, safes: 2}
  - {name: Lucky Casino, quarter: north-east, safes: 1}
  - {name: State Bank, quarter: north-east, safes: 2}
  - {name: Clock Museum, quarter: south-west, safes: 1}
  - {name: Grand Casino, quarter: south-west, safes: 2}
  - {name: Harbour Bank, quarter: south-east, safes: 1}
  - {name: Coin Museum, quarter: south-east, safes: 1}

# The cards of dynamite, ram, jackhammer, flashlight, id-card, stethoscope and
# acid: 1 to 15 of each, and 56 in all.
tool_copies: [8, 8, 8, 8, 8, 8, 8]

# The tools in each group.
groups:
  # The heavy equipment: 1 to 7 different tools.
  heavy: ["dynamite", "ram", "jackhammer"]
  # The chemicals: 1 to 7 different tools.
  chemicals: ["dynamite", "acid"]
  # The fine tools: 1 to 7 different tools.
  fine: ["flashlight", "id-card", "stethoscope"]

# The faces of the safe cards, numbered from 1: 16 to 100 of them.
#   needs: The tools that open it: 3 to 5, and no bag.
#   gold: The gold in it: 1 to 3.
safes:
  - needs: ["dynamite", "ram", "flashlight"]
    gold: 1
  - needs: ["ram", "jackhammer", "id-card"]
    gold: 1
  - needs: ["jackhammer", "flashlight", "stethoscope"]
    gold: 1
  - needs: ["flashlight", "id-card", "acid"]
    gold: 1
  - needs: ["dynamite", "id-card", "stethoscope"]
    gold: 1
  - needs: ["ram", "stethoscope", "acid"]
    gold: 1
  - needs: ["dynamite", "jackhammer", "acid"]
    gold: 1
  - needs: ["dynamite", "jackhammer", "id-card"]
    gold: 1
  - needs: ["ram", "flashlight", "stethoscope"]
    gold: 1
  - needs: ["jackhammer", "id-card", "acid"]
    gold: 1
  - needs: ["dynamite", "flashlight", "stethoscope"]
    gold: 1
  - needs: ["ram", "id-card", "acid"]
    gold: 1
  - needs: ["dynamite", "jackhammer", "stethoscope"]
    gold: 1
  - needs: ["ram", "flashlight", "acid"]
    gold: 1
  - needs: ["dynamite", "dynamite", "ram"]
    gold: 1
  - needs: ["ram", "ram", "jackhammer"]
    gold: 1
  - needs: ["jackhammer", "jackhammer", "flashlight"]
    gold: 1
  - needs: ["flashlight", "flashlight", "id-card"]
    gold: 1
  - needs: ["id-card", "id-card", "stethoscope"]
    gold: 1
  - needs: ["stethoscope", "stethoscope", "acid"]
    gold: 1
  - needs: ["dynamite", "acid", "acid"]
    gold: 1
  - needs: ["dynamite", "dynamite", "id-card"]
    gold: 1
  - needs: ["ram", "ram", "stethoscope"]
    gold: 1
  - needs: ["jackhammer", "jackhammer", "acid"]
    gold: 1
  - needs: ["dynamite", "flashlight", "flashlight"]
    gold: 1
  - needs: ["ram", "id-card", "id-card"]
    gold: 1
  - needs: ["jackhammer", "stethoscope", "stethoscope"]
    gold: 1
  - needs: ["flashlight", "acid", "acid"]
    gold: 1
  - needs: ["dynamite", "ram", "jackhammer", "id-card"]
    gold: 2
  - needs: ["ram", "jackhammer", "flashlight", "stethoscope"]
    gold: 2
  - needs: ["jackhammer", "flashlight", "id-card", "acid"]
    gold: 2
  - needs: ["dynamite", "flashlight", "id-card", "stethoscope"]
    gold: 2
  - needs: ["ram", "id-card", "stethoscope", "acid"]
    gold: 2
  - needs: ["dynamite", "jackhammer", "stethoscope", "acid"]
    gold: 2
  - needs: ["dynamite", "ram", "flashlight", "acid"]
    gold: 2
  - needs: ["dynamite", "dynamite", "jackhammer", "stethoscope"]
    gold: 2
  - needs: ["ram", "ram", "flashlight", "acid"]
    gold: 2
  - needs: ["dynamite", "jackhammer", "jackhammer", "id-card"]
    gold: 2
  - needs: ["ram", "flashlight", "flashlight", "stethoscope"]
    gold: 2
  - needs: ["jackhammer", "id-card", "id-card", "acid"]
    gold: 2
  - needs: ["dynamite", "flashlight", "stethoscope", "stethoscope"]
    gold: 2
  - needs: ["ram", "id-card", "acid", "acid"]
    gold: 2
  - needs: ["dynamite", "dynamite", "flashlight", "flashlight"]
    gold: 2
  - needs: ["ram", "ram", "id-card", "id-card"]
    gold: 2
  - needs: ["jackhammer", "jackhammer", "stethoscope", "stethoscope"]
    gold: 2
  - needs: ["flashlight", "flashlight", "acid", "acid"]
    gold: 2
  - needs: ["dynamite", "dynamite", "id-card", "id-card"]
    gold: 2
  - needs: ["ram", "ram", "stethoscope", "stethoscope"]
    gold: 2
  - needs: ["jackhammer", "jackhammer", "acid", "acid"]
    gold: 2
  - needs: ["dynamite", "ram", "jackhammer", "flashlight", "stethoscope"]
    gold: 3
  - needs: ["ram", "jackhammer", "flashlight", "id-card", "acid"]
    gold: 3
  - needs: ["dynamite", "jackhammer", "flashlight", "id-card", "stethoscope"]
    gold: 3
  - needs: ["ram", "flashlight", "id-card", "stethoscope", "acid"]
    gold: 3
  - needs: ["dynamite", "jackhammer", "id-card", "stethoscope", "acid"]
    gold: 3
  - needs: ["dynamite", "ram", "flashlight", "stethoscope", "acid"]
    gold: 3
  - needs: ["dynamite", "ram", "jackhammer", "id-card", "acid"]
    gold: 3
  - needs: ["dynamite", "dynamite", "ram", "id-card", "acid"]
    gold: 3
  - needs: ["dynamite", "ram", "ram", "jackhammer", "stethoscope"]
    gold: 3
  - needs: ["ram", "jackhammer", "jackhammer", "flashlight", "acid"]
    gold: 3
  - needs: ["dynamite", "jackhammer", "flashlight", "flashlight", "id-card"]
    gold: 3
  - needs: ["ram", "flashlight", "id-card", "id-card", "stethoscope"]
    gold: 3
  - needs: ["jackhammer", "id-card", "stethoscope", "stethoscope", "acid"]
    gold: 3
  - needs: ["dynamite", "flashlight", "stethoscope", "acid", "acid"]
    gold: 3
  - needs: ["dynamite", "dynamite", "jackhammer", "jackhammer", "flashlight"]
    gold: 3
  - needs: ["ram", "ram", "flashlight", "flashlight", "id-card"]
    gold: 3
  - needs: ["jackhammer", "jackhammer", "id-card", "id-card", "stethoscope"]
    gold: 3
  - needs: ["flashlight", "flashlight", "stethoscope", "stethoscope", "acid"]
    gold: 3
  - needs: ["dynamite", "id-card", "id-card", "acid", "acid"]
    gold: 3
  - needs: ["dynamite", "dynamite", "ram", "stethoscope", "stethoscope"]
    gold: 3
  - needs: ["ram", "ram", "jackhammer", "acid", "acid"]
    gold: 3
