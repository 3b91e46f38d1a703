package rabbit

import "cmp"

// DefaultConfig returns the Vault option for four players, on the default board.
func DefaultConfig() Config { return Config{}.withDefaults() }

func (c Config) withDefaults() Config {
	rabbitCash, hunterCash := 50, 80
	c.Rules = cmp.Or(c.Rules, newestRules)
	c.Players = cmp.Or(c.Players, 4)
	c.SurvivalRounds = cmp.Or(c.SurvivalRounds, 50)
	c.Fortune = cmp.Or(c.Fortune, 200)
	c.MaxRounds = cmp.Or(c.MaxRounds, 100)
	c.Digits = cmp.Or(c.Digits, 2)
	c.RabbitCash = cmp.Or(c.RabbitCash, &rabbitCash)
	c.HunterCash = cmp.Or(c.HunterCash, &hunterCash)
	c.VaultCash = cmp.Or(c.VaultCash, 100)
	c.RefillRounds = cmp.Or(c.RefillRounds, 3)
	c.CaptureRoll = cmp.Or(c.CaptureRoll, 6)
	c.EscapeSteps = cmp.Or(c.EscapeSteps, 2)
	c.Map = cmp.Or(c.Map, defaultMap)
	c.Locations = orDefault(c.Locations, defaultLocations)
	c.StashDeck = orDefault(c.StashDeck, defaultStashDeck)
	c.HunterStashDeck = orDefault(c.HunterStashDeck, defaultHunterStashDeck)
	c.BlankDeck = orDefault(c.BlankDeck, defaultBlankDeck)
	return c
}

func orDefault[T any](list []T, fallback func() []T) []T {
	if len(list) == 0 {
		return fallback()
	}
	return list
}

// The board and every card here are this project's own (BOARD-2, CARD-5).
// They and the default numbers are tuned together (END-2).

const defaultMap = `park:H:> > louies:> key:> stash1:> R:> road:>v >        diner:> > stash2:v
^        # #        #     #        #   v       #        #       # qr:v
depot:^  # #        #     #        #   pool:v  #        #       # pawn:v
^        # #        #     #        #   v       #        #       # v
stash4:^ # #        #     #        #   v       #        #       # key:v
^        < motel:<  <     vault:<  <   <       stash3:< <       < <
`

func gain(amount int, text string) Card     { return Card{Effect: EffectGain, Amount: amount, Text: text} }
func pay(amount int, text string) Card      { return Card{Effect: EffectPay, Amount: amount, Text: text} }
func step(spaces int, text string) Card     { return Card{Effect: EffectMove, Amount: spaces, Text: text} }
func goTo(key, text string) Card            { return Card{Effect: EffectGoTo, To: key, Text: text} }
func plain(effect Effect, text string) Card { return Card{Effect: effect, Text: text} }

func ride(fare int, text string) Card { return Card{Effect: EffectRide, Amount: fare, Text: text} }

func payVault(amount int, text string) Card {
	return Card{Effect: EffectPayVault, Amount: amount, Text: text}
}

func defaultLocations() []Location {
	return []Location{{
		Key: "louies", Name: "Louie's Chop Shop",
		RabbitDeck: []Card{
			plain(EffectVisit, "Louie lends you a van"),
			plain(EffectVisit, "The tow truck is going your way"),
			plain(EffectVisit, "A test drive, no questions asked"),
			gain(20, "You sell a set of wheels"),
			pay(10, "New plates"),
			plain(EffectRollAgain, "A tuned engine"),
		},
		HunterDeck: []Card{
			gain(10, "You spot a stolen car"),
			pay(15, "Your gearbox gives out"),
			ride(40, "Louie rents you a fast car"),
			ride(30, "The mechanic will drive you"),
			plain(EffectLoseTurn, "Your car is on the lift"),
			plain(EffectRollAgain, "A full tank"),
		},
	}, {
		Key: "diner", Name: "Night Owl Diner",
		RabbitDeck: []Card{
			plain(EffectVisit, "A trucker offers you a seat"),
			plain(EffectVisit, "An address on a napkin"),
			plain(EffectVisit, "You leave with the bread van"),
			gain(10, "You wash dishes for a night"),
			pay(5, "A tip for the waiter's silence"),
			step(1, "The cook shows you the back door"),
		},
		HunterDeck: []Card{
			gain(15, "An old client pays up"),
			ride(30, "An informer knows the way"),
			pay(5, "Coffee"),
			ride(40, "A cabbie finishes his pie"),
			plain(EffectLoseTurn, "You fall asleep in the booth"),
			plain(EffectRollAgain, "More coffee"),
		},
	}, {
		Key: "pawn", Name: "Three Bells Pawnshop",
		RabbitDeck: []Card{
			plain(EffectVisit, "A door key in a coat pocket"),
			plain(EffectVisit, "You trade your watch for a bicycle"),
			plain(EffectVisit, "A street map with pencil marks"),
			gain(25, "The ring was real"),
			payVault(10, "The bondsman has a claim on your ticket"),
			step(2, "The owner reaches for the phone"),
		},
		HunterDeck: []Card{
			gain(20, "You pawn your spare cuffs"),
			ride(40, "A motorbike for hire"),
			payVault(15, "You redeem the bondsman's watch"),
			step(-2, "You left your hat behind"),
			{Effect: EffectGoTo, To: "motel", Land: true, Text: "A motel tag on a pawned case"},
			plain(EffectRollAgain, "The ticket is an hour old"),
		},
	}, {
		Key: "pool", Name: "Corner Pocket Pool Hall",
		RabbitDeck: []Card{
			plain(EffectVisit, "You win a lift on the black"),
			plain(EffectVisit, "An old friend knows a place"),
			plain(EffectVisit, "The cellar has a second stair"),
			gain(20, "You run the table"),
			pay(15, "You are hustled"),
			plain(EffectLoseTurn, "You hide under the table"),
		},
		HunterDeck: []Card{
			gain(15, "A lucky break"),
			ride(30, "A hustler sells a tip and a lift"),
			payVault(10, "You lose the bondsman's advance"),
			goTo("park", "A false lead"),
			ride(40, "The marker has a van outside"),
			plain(EffectLoseTurn, "One more frame"),
		},
	}, {
		Key: "motel", Name: "Last Stop Motel",
		RabbitDeck: []Card{
			plain(EffectVisit, "You leave in the laundry cart"),
			plain(EffectVisit, "The night clerk calls a cab"),
			plain(EffectVisit, "A note under the door"),
			gain(15, "Notes in the mattress"),
			pay(10, "A room under a false name"),
			step(3, "The bathroom window opens"),
		},
		HunterDeck: []Card{
			gain(10, "You find another runaway"),
			pay(15, "You kick in the wrong door"),
			ride(30, "The night clerk sells an address"),
			ride(40, "A taxi waits at the door"),
			plain(EffectLoseTurn, "You watch an empty room"),
			step(2, "The bed is still warm"),
		},
	}, {
		Key: "depot", Name: "Crosstown Bus Depot",
		RabbitDeck: []Card{
			plain(EffectVisit, "The night bus stops on request"),
			plain(EffectVisit, "Someone drops a day pass"),
			plain(EffectVisit, "You ride in the luggage hold"),
			gain(15, "A locker left ajar"),
			goTo("park", "The end of the line"),
			plain(EffectRollAgain, "You make the connection"),
		},
		HunterDeck: []Card{
			gain(10, "A reward for lost luggage"),
			ride(30, "A ticket to anywhere"),
			payVault(5, "The bondsman wants his change"),
			ride(40, "A driver will leave his route"),
			{Effect: EffectMove, Amount: 5, Land: true, Text: "The express"},
			plain(EffectLoseTurn, "The bus is late"),
		},
	}}
}

func defaultStashDeck() []Card {
	return []Card{
		gain(5, "Coins in a jar"), gain(10, "A roll in a sock"), gain(10, "Notes in a cookbook"),
		gain(15, "A loose floorboard"), gain(15, "A tin in the cistern"), gain(20, "An envelope behind the clock"),
		gain(20, "A box under the stairs"), gain(25, "A bag in the chimney"), gain(30, "A case in the attic"),
		pay(10, "The neighbour wants a cut"), plain(EffectToken, "A wig and glasses"), plain(EffectRollAgain, "Running shoes"),
	}
}

func defaultHunterStashDeck() []Card {
	return []Card{
		gain(10, "Cash that the Rabbit missed"),
		gain(5, "Change down the sofa"),
		ride(40, "A neighbour offers a lift"),
		payVault(10, "You hand in evidence"),
		plain(EffectLoseTurn, "The cellar door locks behind you"),
		plain(EffectRollAgain, "The kettle is still hot"),
	}
}

func defaultBlankDeck() []Card {
	slip := func(spaces int, text string) Card { return Card{Effect: EffectSlip, Amount: spaces, Text: text} }
	bribe := func(amount int, text string) Card { return Card{Effect: EffectBribe, Amount: amount, Text: text} }
	return []Card{
		plain(EffectCaptured, "A dead end"),
		slip(1, "A crowd comes between you"), slip(1, "A bus pulls up"), slip(2, "Over a fence"), slip(2, "Through a kitchen"),
		slip(2, "The hunter is left with a coat"), slip(3, "Down a fire escape"), slip(3, "The lights change"),
		bribe(5, "The price of a sandwich"), bribe(5, "Something for the meter"), bribe(10, "A folded note"), bribe(15, "A quiet word"),
	}
}
