package sim

// This file writes a finished game's events, for Options.Events.

import (
	"bytes"
	"encoding/json"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/eventline"
)

// isTwin reports whether an entry is the blanked twin of a private event.
func isTwin[E any](entry *heist.Entry[E]) bool {
	return entry.To != heist.Public && entry.To.Sees(heist.Spectator)
}

// writeEvents writes each event of the game just played as a line of JSON.
func (p *typedPlayer[S, M, V, E]) writeEvents(to *bytes.Buffer, t *setup[S, M, V, E], at gameKey) error {
	entries, turn := p.log.Entries(), 0
	for i := range entries {
		for turn < len(p.trace) && p.trace[turn].firstEvent <= i {
			turn++
		}
		if isTwin(&entries[i]) {
			continue
		}
		own, err := json.Marshal(entries[i].Event)
		if err != nil {
			return fmt.Errorf("an event has no JSON: %w", err)
		}
		line := eventline.Of(turn, t.explainer.Tell(entries[i].Event), own)
		line.Run, line.Game, line.Setting = p.run, at.game, at.setting+1
		if err := line.Write(to); err != nil {
			return err
		}
	}
	return nil
}
