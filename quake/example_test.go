package quake_test

import (
	"fmt"
	"log"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func Example() {
	g, err := quake.New(quake.Config{Players: 2})
	if err != nil {
		log.Fatal(err)
	}
	dice := heist.Seeded(1)
	match, err := heist.NewMatch(g, dice)
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"equip buckler P1a", "equip buckler P2a", "equip lock-opener P2c"} {
		move, err := g.ParseMove(text)
		if err == nil {
			match, err = match.Play(match.Turn(), match.Status().Due.First(), move, dice)
		}
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(match.Events(heist.Spectator, match.Turn()))
	}
	// Output:
	// [P1 drafts Buckler for P1a, and owes 2 ducats.]
	// That piece has been drafted already. (INN-1)
	// [P2 drafts Lock-Opener for P2c, and owes 2 ducats.]
}

// A position sets up any moment of a game, and scripted dice play it out.
func ExampleGame_FromPosition() {
	g, _ := quake.New(quake.Config{Players: 2})
	out := quake.Thief{Fate: quake.FateEscaped}
	last := quake.Thief{At: quake.SecretChamber, Carries: []string{"scroll"}}
	s, err := g.FromPosition(quake.Position{Format: 1, Table: quake.Table{
		Phase: quake.PhaseAct, Scale: 90, Points: 6, Missions: []string{"gem", "gem", "purse"},
		Active: quake.Activation{Thief: quake.ThiefOf(0, 0)},
		Gangs: []quake.Gang{
			{Thieves: [4]quake.Thief{last, out, out, out}},
			{Thieves: [4]quake.Thief{out, out, out, out}, Ducats: 6},
		},
	}})
	if err != nil {
		log.Fatal(err)
	}
	var events heist.Log[quake.Event]
	s, _ = g.Apply(s, 0, quake.Move{Kind: quake.MoveSearch}, heist.Scripted(1), &events)
	_, _ = g.Apply(s, 0, quake.Move{Kind: quake.MoveReroll}, heist.Scripted(6), &events)
	for _, e := range events.For(heist.Spectator) {
		fmt.Println(e)
	}
	// Output:
	// P1a rolls 1 in the Secret Chamber.
	// P1a rolls 6 in the Secret Chamber.
	// P1a finds 5 ducats.
	// P1a escapes.
	// P1 scores 7.
	// P2 scores 6.
	// The game is over (district empty), and P1 wins.
}
