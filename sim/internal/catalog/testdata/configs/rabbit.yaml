# The options of Rabbit and Bounty Hunters. A key that is left out keeps its default.
# Use it with: heist sim rabbit --config FILE

# The number of players, the Rabbit included: 2 to 6.
players: 4

# How the Rabbit wins: vault, survival or fortune.
option: fortune

# The Rabbit's seat, counted from 0, or null to draw one.
rabbit_seat: 0

# The rounds that the Rabbit must last under survival: 1 to 1000.
survival_rounds: 50

# The cash that the Rabbit must reach under fortune: 1 to 100000, and more
# than it starts with.
fortune: 200

# A Rabbit that is free after this many rounds wins under any option: 1 to
# 1000.
max_rounds: 100

# How many values a digit of the code can have: 2 to 9 count from 1, and 10
# means 0 to 9.
digits: 2

# The Rabbit's cash at the start: 0 to 1000.
rabbit_cash: 50

# Each hunter's cash at the start: 0 to 1000.
hunter_cash: 30

# The vault's cash at the start and after a refill: 1 to 1000.
vault_cash: 100

# The whole rounds that the vault stays empty before the bank refills it: 1 to
# 100.
refill_rounds: 3

# The lowest roll that captures the Rabbit at a named location: 1 to 6.
capture_roll: 6

# How far the Rabbit runs after a failed capture: 1 to 12.
escape_steps: 2

# The board as text art of up to 12 by 12 cells and 64 spaces: each space is
# an arrow (> < ^ v), with any word and start mark (R, H) before it and colons
# between, and # is a gap.
map: |
  park:H:> > louies:> key:> stash1:> R:> road:>v >        diner:> > stash2:v
  ^        # #        #     #        #   v       #        #       # qr:v
  depot:^  # #        #     #        #   pool:v  #        #       # pawn:v
  ^        # #        #     #        #   v       #        #       # v
  stash4:^ # #        #     #        #   v       #        #       # key:v
  ^        < motel:<  <     vault:<  <   <       stash3:< <       < <

# The locations that have cards, each of them once on the map: 1 to 10.
#   key: Its word on the map and on cards: 2 to 16 lower-case letters and
#     digits, a letter first.
#   name: Its name for people: 1 to 60 characters.
#   rabbit_deck: The cards that the Rabbit draws here: 1 to 15.
#     effect: What it does: gain, pay, pay-vault, move, go-to, lose-turn or
#       roll-again; for the Rabbit also token or visit; in the blank deck only
#       captured, slip or bribe.
#     amount: Dollars for gain, pay, pay-vault and bribe (1 to 1000), or
#       spaces for slip (1 to 12) and move (up to 12, and below 0 to go back).
#     to: For go-to, the map's word for a named location.
#     land: For move and go-to, whether the new space counts as a full
#       landing: true or false.
#     text: A line of story, which changes nothing: up to 60 characters.
#   hunter_deck: The cards that a hunter draws here: 1 to 15.
#     effect: What it does: gain, pay, pay-vault, move, go-to, lose-turn or
#       roll-again; for the Rabbit also token or visit; in the blank deck only
#       captured, slip or bribe.
#     amount: Dollars for gain, pay, pay-vault and bribe (1 to 1000), or
#       spaces for slip (1 to 12) and move (up to 12, and below 0 to go back).
#     to: For go-to, the map's word for a named location.
#     land: For move and go-to, whether the new space counts as a full
#       landing: true or false.
#     text: A line of story, which changes nothing: up to 60 characters.
locations:
  - key: louies
    name: Louie's Chop Shop
    rabbit_deck:
      - {effect: visit, text: Louie lends you a van}
      - {effect: visit, text: The tow truck is going your way}
      - {effect: visit, text: 'A test drive, no questions asked'}
      - {effect: gain, amount: 20, text: You sell a set of wheels}
      - {effect: pay, amount: 10, text: New plates}
      - {effect: roll-again, text: A tuned engine}
    hunter_deck:
      - {effect: gain, amount: 10, text: You spot a stolen car}
      - {effect: pay, amount: 15, text: Your gearbox gives out}
      - {effect: pay-vault, amount: 10, text: The bondsman's car needs work}
      - {effect: move, amount: 3, text: Fresh tyre tracks}
      - {effect: lose-turn, text: Your car is on the lift}
      - {effect: roll-again, text: A full tank}
  - key: diner
    name: Night Owl Diner
    rabbit_deck:
      - {effect: visit, text: A trucker offers you a seat}
      - {effect: visit, text: An address on a napkin}
      - {effect: visit, text: You leave with the bread van}
      - {effect: gain, amount: 10, text: You wash dishes for a night}
      - {effect: pay, amount: 5, text: A tip for the waiter's silence}
      - {effect: move, amount: 1, text: The cook shows you the back door}
    hunter_deck:
      - {effect: gain, amount: 15, text: An old client pays up}
      - {effect: pay, amount: 10, text: Supper for an informer}
      - {effect: pay, amount: 5, text: Coffee}
      - {effect: go-to, to: stash3, text: You overhear a booking}
      - {effect: lose-turn, text: You fall asleep in the booth}
      - {effect: roll-again, text: More coffee}
  - key: pawn
    name: Three Bells Pawnshop
    rabbit_deck:
      - {effect: visit, text: A door key in a coat pocket}
      - {effect: visit, text: You trade your watch for a bicycle}
      - {effect: visit, text: A street map with pencil marks}
      - {effect: gain, amount: 25, text: The ring was real}
      - {effect: pay-vault, amount: 10, text: The bondsman has a claim on your ticket}
      - {effect: move, amount: 2, text: The owner reaches for the phone}
    hunter_deck:
      - {effect: gain, amount: 20, text: You pawn your spare cuffs}
      - {effect: pay, amount: 20, text: A pair of field glasses}
      - {effect: pay-vault, amount: 15, text: You redeem the bondsman's watch}
      - {effect: move, amount: -2, text: You left your hat behind}
      - {effect: go-to, to: motel, land: true, text: A motel tag on a pawned case}
      - {effect: roll-again, text: The ticket is an hour old}
  - key: pool
    name: Corner Pocket Pool Hall
    rabbit_deck:
      - {effect: visit, text: You win a lift on the black}
      - {effect: visit, text: An old friend knows a place}
      - {effect: visit, text: The cellar has a second stair}
      - {effect: gain, amount: 20, text: You run the table}
      - {effect: pay, amount: 15, text: You are hustled}
      - {effect: lose-turn, text: You hide under the table}
    hunter_deck:
      - {effect: gain, amount: 15, text: A lucky break}
      - {effect: pay, amount: 25, text: You tear the cloth}
      - {effect: pay-vault, amount: 10, text: You lose the bondsman's advance}
      - {effect: go-to, to: park, text: A false lead}
      - {effect: move, amount: 4, text: Someone points down the alley}
      - {effect: lose-turn, text: One more frame}
  - key: motel
    name: Last Stop Motel
    rabbit_deck:
      - {effect: visit, text: You leave in the laundry cart}
      - {effect: visit, text: The night clerk calls a cab}
      - {effect: visit, text: A note under the door}
      - {effect: gain, amount: 15, text: Notes in the mattress}
      - {effect: pay, amount: 10, text: A room under a false name}
      - {effect: move, amount: 3, text: The bathroom window opens}
    hunter_deck:
      - {effect: gain, amount: 10, text: You find another runaway}
      - {effect: pay, amount: 15, text: You kick in the wrong door}
      - {effect: pay, amount: 10, text: A look at the register}
      - {effect: go-to, to: stash1, text: A forwarding address}
      - {effect: lose-turn, text: You watch an empty room}
      - {effect: move, amount: 2, text: The bed is still warm}
  - key: depot
    name: Crosstown Bus Depot
    rabbit_deck:
      - {effect: visit, text: The night bus stops on request}
      - {effect: visit, text: Someone drops a day pass}
      - {effect: visit, text: You ride in the luggage hold}
      - {effect: gain, amount: 15, text: A locker left ajar}
      - {effect: go-to, to: park, text: The end of the line}
      - {effect: roll-again, text: You make the connection}
    hunter_deck:
      - {effect: gain, amount: 10, text: A reward for lost luggage}
      - {effect: pay, amount: 10, text: A ticket you never use}
      - {effect: pay-vault, amount: 5, text: The bondsman wants his change}
      - {effect: go-to, to: stash2, text: A driver knows the face}
      - {effect: move, amount: 5, land: true, text: The express}
      - {effect: lose-turn, text: The bus is late}

# The Rabbit's cards at the Stash Houses, each drawn once: 1 to 32, and none
# that moves.
#   effect: What it does: gain, pay, pay-vault, move, go-to, lose-turn or
#     roll-again; for the Rabbit also token or visit; in the blank deck only
#     captured, slip or bribe.
#   amount: Dollars for gain, pay, pay-vault and bribe (1 to 1000), or spaces
#     for slip (1 to 12) and move (up to 12, and below 0 to go back).
#   to: For go-to, the map's word for a named location.
#   land: For move and go-to, whether the new space counts as a full landing:
#     true or false.
#   text: A line of story, which changes nothing: up to 60 characters.
stash_deck:
  - {effect: gain, amount: 5, text: Coins in a jar}
  - {effect: gain, amount: 10, text: A roll in a sock}
  - {effect: gain, amount: 10, text: Notes in a cookbook}
  - {effect: gain, amount: 15, text: A loose floorboard}
  - {effect: gain, amount: 15, text: A tin in the cistern}
  - {effect: gain, amount: 20, text: An envelope behind the clock}
  - {effect: gain, amount: 20, text: A box under the stairs}
  - {effect: gain, amount: 25, text: A bag in the chimney}
  - {effect: gain, amount: 30, text: A case in the attic}
  - {effect: pay, amount: 10, text: The neighbour wants a cut}
  - {effect: token, text: A wig and glasses}
  - {effect: roll-again, text: Running shoes}

# The hunters' cards at the Stash Houses: 1 to 15.
#   effect: What it does: gain, pay, pay-vault, move, go-to, lose-turn or
#     roll-again; for the Rabbit also token or visit; in the blank deck only
#     captured, slip or bribe.
#   amount: Dollars for gain, pay, pay-vault and bribe (1 to 1000), or spaces
#     for slip (1 to 12) and move (up to 12, and below 0 to go back).
#   to: For go-to, the map's word for a named location.
#   land: For move and go-to, whether the new space counts as a full landing:
#     true or false.
#   text: A line of story, which changes nothing: up to 60 characters.
hunter_stash_deck:
  - {effect: gain, amount: 10, text: Cash that the Rabbit missed}
  - {effect: gain, amount: 5, text: Change down the sofa}
  - {effect: pay, amount: 10, text: A broken window}
  - {effect: pay-vault, amount: 10, text: You hand in evidence}
  - {effect: lose-turn, text: The cellar door locks behind you}
  - {effect: roll-again, text: The kettle is still hot}

# The cards for a meeting on a blank space: 1 to 15, each captured, slip or
# bribe.
#   effect: What it does: gain, pay, pay-vault, move, go-to, lose-turn or
#     roll-again; for the Rabbit also token or visit; in the blank deck only
#     captured, slip or bribe.
#   amount: Dollars for gain, pay, pay-vault and bribe (1 to 1000), or spaces
#     for slip (1 to 12) and move (up to 12, and below 0 to go back).
#   to: For go-to, the map's word for a named location.
#   land: For move and go-to, whether the new space counts as a full landing:
#     true or false.
#   text: A line of story, which changes nothing: up to 60 characters.
blank_deck:
  - {effect: captured, text: A dead end}
  - {effect: slip, amount: 1, text: A crowd comes between you}
  - {effect: slip, amount: 1, text: A bus pulls up}
  - {effect: slip, amount: 2, text: Over a fence}
  - {effect: slip, amount: 2, text: Through a kitchen}
  - {effect: slip, amount: 2, text: The hunter is left with a coat}
  - {effect: slip, amount: 3, text: Down a fire escape}
  - {effect: slip, amount: 3, text: The lights change}
  - {effect: bribe, amount: 5, text: The price of a sandwich}
  - {effect: bribe, amount: 5, text: Something for the meter}
  - {effect: bribe, amount: 10, text: A folded note}
  - {effect: bribe, amount: 15, text: A quiet word}
