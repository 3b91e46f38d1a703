package wire

import (
	"io"

	"example.com/heist/heist"
)

// withMemory returns the bot that plays a seat of this match. For a
// heist.Rememberer that is a new memory, which has been told the seat's events.
// Call done when it has chosen.
func (m typedMatch[S, M, V, E]) withMemory(bot heist.Bot[M, V], seat heist.Seat) (_ heist.Bot[M, V], done func(), _ error) {
	rememberer, ok := bot.(heist.Rememberer[M, V, E])
	if !ok {
		return bot, func() {}, nil
	}
	memory, err := rememberer.NewMemory(seat)
	if err != nil {
		return nil, nil, err
	}
	for _, event := range m.Events(seat, 0) {
		memory.Observe(event)
	}
	return memory, func() {
		if closer, ok := memory.(io.Closer); ok {
			_ = closer.Close() // its move is made, or has failed for another reason
		}
	}, nil
}
