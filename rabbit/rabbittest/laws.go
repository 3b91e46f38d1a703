package rabbittest

import (
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/rabbit"
)

// Law is something that is true of every step of a game.
type Law = heisttest.Law[rabbit.State, rabbit.Move, rabbit.Event]

// Transition is one step of a game, for a Law to judge.
type Transition = heisttest.Transition[rabbit.State, rabbit.Move, rabbit.Event]

// Laws returns all of the game's laws.
func Laws(g *rabbit.Game) []Law {
	return []Law{CashIsConserved(g), MovesAreExact(g), DecksKeepTheirOrder(g), DigitsAreEarned(g), CapturesAreEarned(g), NoSanctuary(g)}
}

// step is a Transition with its states as plain data.
type step struct {
	before, after rabbit.Position
	move          rabbit.Move
	events        []heist.Entry[rabbit.Event]
}

func law(g *rabbit.Game, name string, check func(*step) error) Law {
	return Law{
		Name: name,
		Check: func(t Transition) error {
			return check(&step{g.Position(t.Before), g.Position(t.After), t.Move, t.Events})
		},
		Scene: func(s rabbit.State) string { return SceneOf(g, s).GoString() },
	}
}

// CashIsConserved holds that each player's cash, and the vault's, changes by
// exactly the payments that the events tell of, and never falls below 0.
func CashIsConserved(g *rabbit.Game) Law {
	return law(g, "cash is conserved", func(st *step) error {
		const vault = heist.Spectator
		cash := map[heist.Seat]int{vault: st.before.Vault}
		for seat, player := range st.before.Players {
			cash[heist.Seat(seat)] = player.Cash
		}
		for _, entry := range st.events {
			e := entry.Event
			switch e.Kind {
			case rabbit.EventGain:
				cash[e.Seat] += e.Amount
			case rabbit.EventFill:
				cash[vault] += e.Amount
			case rabbit.EventPay:
				cash[e.Seat] -= e.Amount
			case rabbit.EventPayVault:
				cash[e.Seat] -= e.Amount
				cash[vault] += e.Amount
			case rabbit.EventVault:
				cash[vault] -= e.Amount
				cash[e.Seat] += e.Amount
			case rabbit.EventBribe, rabbit.EventSale, rabbit.EventShare:
				cash[e.Seat] -= e.Amount
				cash[e.Other] += e.Amount
			}
			if cash[e.Seat] < 0 || cash[vault] < 0 {
				return fmt.Errorf("%q pays out cash that is not there", e)
			}
		}
		for seat, player := range st.after.Players {
			if want := cash[heist.Seat(seat)]; player.Cash != want {
				return fmt.Errorf("%v has $%d, and the payments leave it $%d", heist.Seat(seat), player.Cash, want)
			}
		}
		if st.after.Vault != cash[vault] {
			return fmt.Errorf("the vault has $%d, and the payments leave it $%d", st.after.Vault, cash[vault])
		}
		return nil
	})
}

// DecksKeepTheirOrder holds that a drawn card goes to the back of its deck
// (CARD-1), and that a stash card never comes back (STASH-1).
func DecksKeepTheirOrder(g *rabbit.Game) Law {
	c := g.Config()
	return law(g, "decks keep their order", func(st *step) error {
		was, now := &st.before.Decks, &st.after.Decks
		if !now.Stash.AndNot(was.Stash).Empty() {
			return errors.New("a stash card has come back")
		}
		err := errors.Join(goesRound(was.Blank, now.Blank, len(c.BlankDeck)), goesRound(was.HunterStash, now.HunterStash, len(c.HunterStashDeck)))
		for i, l := range c.Locations {
			err = errors.Join(err,
				goesRound(was.Locations[i].Rabbit, now.Locations[i].Rabbit, len(l.RabbitDeck)),
				goesRound(was.Locations[i].Hunter, now.Locations[i].Hunter, len(l.HunterDeck)))
		}
		return err
	})
}

// goesRound holds that a pile has only grown, or once whole has turned round.
func goesRound(was, now rabbit.Pile, size int) error {
	if was == now || was == 0 {
		return nil
	}
	old, cards := slices.Collect(was.All()), slices.Collect(now.All())
	first := slices.Index(cards, old[0])
	mayTurn := first == 0 || first > 0 && len(cards) == size
	if len(cards) < len(old) || !mayTurn || !slices.Equal(old, slices.Concat(cards[first:], cards[:first])[:len(old)]) {
		return fmt.Errorf("the pile %v has become %v", was, now)
	}
	return nil
}

// DigitsAreEarned holds that the code never changes, and that a house has a red
// marker exactly when its digit has been generated there (STASH-2).
func DigitsAreEarned(g *rabbit.Game) Law {
	return law(g, "digits are earned", func(st *step) error {
		for i, was := range st.before.Code {
			generated := slices.ContainsFunc(st.events, func(entry heist.Entry[rabbit.Event]) bool {
				e := entry.Event
				return (e.Kind == rabbit.EventMatch || e.Kind == rabbit.EventMiss) && e.House == i+1 && e.Digit == was.Value
			})
			switch now := st.after.Code[i]; {
			case was.Value != rabbit.Unknown && now.Value != was.Value:
				return fmt.Errorf("digit %d has changed from %d to %d", i+1, was.Value, now.Value)
			case now.Matched != (was.Matched || generated):
				return fmt.Errorf("the marker on Stash House %d does not follow what was generated there", i+1)
			}
		}
		return nil
	})
}

// CapturesAreEarned holds that a captor stands with the Rabbit, and has just
// rolled high enough or had the card for it (CATCH-2, BLANK-1). By then every
// hunter has moved (CATCH-1), and the Rabbit has no token (CATCH-4).
func CapturesAreEarned(g *rabbit.Game) Law {
	needed := g.Config().CaptureRoll
	return law(g, "captures are earned", func(st *step) error {
		p := &st.after
		if p.Ending != rabbit.EndingCaptured {
			return nil
		}
		var cause rabbit.Event
		if len(st.events) >= 2 {
			cause = st.events[len(st.events)-2].Event
		}
		rolled := cause.Kind == rabbit.EventCaptureRoll && cause.Seat == p.Question.Captor && cause.Amount >= needed
		switch {
		case !rolled && cause.Card.Effect != rabbit.EffectCaptured:
			return errors.New("no roll or card made the capture")
		case p.Players[p.Question.Captor].At != p.Players[p.Rabbit].At:
			return fmt.Errorf("%v is not on the Rabbit's space", p.Question.Captor)
		case p.Round == 1 && (int(p.Turn.Seat)+1)%len(p.Players) != int(p.Rabbit):
			return errors.New("a hunter has yet to move")
		case p.Tokens > 0:
			return errors.New("the Rabbit has a token")
		}
		return nil
	})
}

// NoSanctuary holds that after round 1 no turn ends with the Rabbit and a hunter
// on one named location or QR space, unless the turn has had its 8 rounds of
// tries (CATCH-5, BLANK-4). Version 1 of the rules has no such law.
func NoSanctuary(g *rabbit.Game) Law {
	open := map[string]bool{}
	for _, space := range g.Board().Spaces {
		open[space.ID] = g.Info().Rules > 1 && !slices.Contains([]string{"blank", "key", "road"}, space.Kind)
	}
	return law(g, "there is no sanctuary", func(st *step) error {
		const mostRounds = 8
		p, rounds := &st.after, st.before.Turn.Cornered
		for _, entry := range st.events {
			if entry.Event.Kind == rabbit.EventEscape {
				rounds++
			}
		}
		at := p.Players[p.Rabbit].At
		if p.Phase != rabbit.PhaseRoll || p.Round <= 1 || rounds >= mostRounds || !open[at.String()] {
			return nil
		}
		for seat, player := range p.Players {
			if player.At == at && heist.Seat(seat) != p.Rabbit {
				return fmt.Errorf("%v is with the Rabbit on %v, and has had no try", heist.Seat(seat), at)
			}
		}
		return nil
	})
}
