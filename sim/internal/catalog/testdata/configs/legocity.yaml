# The options of City Alarm. A key that is left out keeps its default.
# Use it with: heist sim legocity --config FILE

# A thief that lands at the jail door may free a caught thief: true or false.
jail_break: true

# On an alarm an officer may drop beside the helicopter's building: true or
# false.
helicopter_raid: false

# A figure that lands on a station may ride on to an empty one: true or false.
ride_the_train: false

# Each of ten buildings holds one stack, and there is no common pile: true or
# false.
money_on_buildings: false

# The police win after this many turns, counting both sides: 1 to 10000.
max_turns: 200

# The city as text art of up to 10 by 10 cells: . is a street, S a station, P
# an officer's start, J the jail door, # a gap, and a lower-case word a
# building.
map: |
  bank   bank         . S        .        . post-office  lighthouse
  bank   jeweller     . .        .        . post-office  .
  .      .            . .        P        . .            .
  S      .            . museum   museum   . .            S
  .      .            . toy-shop toy-shop S .            .
  S      .            . P        .        . .            J
  bakery coffee-house . .        .        . fire-station fire-station
  bakery pizzeria     . .        S        . fire-station fire-station
