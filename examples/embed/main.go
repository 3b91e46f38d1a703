// Embed is the heart of an app built on a game: it starts Burgle Bros, makes
// moves, says why one is refused, tells what happened, and saves and reopens.
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"example.com/heist/burglebros"
	"example.com/heist/heist"
)

func main() {
	// For real players, pass heist.Secret(): they could predict a seed.
	if err := run(os.Stdout, heist.Seeded(1)); err != nil {
		log.Fatal(err)
	}
}

func run(out io.Writer, dice heist.Chance) error {
	game, err := burglebros.New(burglebros.Config{Players: 2}) // zero fields mean the defaults
	if err != nil {
		return err
	}
	match, err := heist.NewMatch(game, dice)
	if err != nil {
		return err
	}

	// An app shows a player's moves as buttons. This one presses the first.
	for range 2 {
		seat := match.Status().Due.First()
		move := match.Moves(seat)[0]
		fmt.Fprintf(out, "%v chooses: %s\n", seat, game.Label(match.View(seat), move))
		if match, err = match.Play(match.Turn(), seat, move, dice); err != nil {
			return err
		}
		for _, event := range match.Events(seat, match.Turn()) {
			fmt.Fprintln(out, " ", event)
		}
	}

	// A move that is refused changes nothing, and names the rule.
	seat := match.Status().Due.First()
	leap := burglebros.Move{Kind: burglebros.MoveGo, At: burglebros.RoomAt(1, 3, 3)}
	var refusal *heist.Refusal
	if err := match.Check(seat, leap); errors.As(err, &refusal) {
		fmt.Fprintf(out, "%q is refused by %s: %s\n", leap, refusal.Rule(), refusal.Reason())
	}

	// A record is JSON text, which holds the config too.
	saved := match.Record().String()
	record, err := heist.ParseRecord([]byte(saved))
	if err != nil {
		return err
	}
	reopened, err := heist.Open(burglebros.New, record)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Reopened after %d moves:\n%v\n", reopened.Turn(), reopened.View(seat))
	return nil
}
