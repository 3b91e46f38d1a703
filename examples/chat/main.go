// Chat hosts all five games as a chat bot would, with clocks and saving. Type
// "new rabbit", and then a move. Run it again on the same folder to play on.
package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
	"example.com/heist/sim/games"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: chat FOLDER")
	}
	folder, err := store.OpenFolder(os.Args[1], nil)
	if err != nil {
		log.Fatal(err)
	}
	chat(context.Background(), folder, os.Stdin, os.Stdout)
}

// chat seats the person at 0, and bots in the other seats.
func chat(ctx context.Context, saved store.Store, in io.Reader, out io.Writer) {
	h := host.New(games.Wire(), host.Options{Store: saved, BotPause: 100 * time.Millisecond})
	defer h.Close()
	var id string
	if live, _ := h.List(ctx, store.Filter{Live: true}); len(live) > 0 {
		id = live[0].ID
		go tell(ctx, h, id, out)
	}
	for lines := bufio.NewScanner(in); lines.Scan(); {
		m, err := h.Get(ctx, id)
		if game, ok := strings.CutPrefix(lines.Text(), "new "); ok {
			setup := host.Setup{Game: game, Players: []host.Player{{Name: "You"}}, OtherSeats: "smart"}
			setup.Settings = host.Settings{Clock: 5 * time.Minute, PlayForced: true}
			if m, err = h.Create(ctx, setup); err == nil {
				_, _ = h.Abandon(ctx, id, 0) // if there is a match to leave
				id = m.ID
				go tell(ctx, h, id, out)
			}
		} else if err == nil {
			_, err = h.Play(ctx, id, 0, host.Move{Text: lines.Text(), Turn: m.Game.Turn()})
		}
		if err != nil {
			fmt.Fprintln(out, "No:", err)
		}
	}
}

// tell posts what the person may know, as it happens.
func tell(ctx context.Context, h *host.Host, id string, out io.Writer) {
	for u, err := range h.Subscribe(ctx, id, 0) {
		for _, event := range u.Events {
			fmt.Fprintln(out, event.Text)
		}
		for _, move := range u.Moves {
			fmt.Fprintf(out, "  > %s\n", move.Text)
		}
		if err == nil && u.Status.Over() {
			fmt.Fprintln(out, u.Status)
		}
	}
}
