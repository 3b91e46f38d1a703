package heist

// Viewer makes views for a caller that is done with each before it asks for
// the next, as a loop that feeds a Bot is. It is not safe for use by several
// goroutines at once.
type Viewer[S comparable, V any] interface {
	// View returns what the Game's View would. The result may share memory
	// with the last one, and holds only until the next call.
	View(s *S, seat Seat) V
}

// Reusing is a game whose views cost enough to allocate that it has a Viewer
// of its own. Call [ViewerOf] rather than this.
type Reusing[S comparable, V any] interface {
	NewViewer() Viewer[S, V]
}

// ViewerOf returns a new Viewer: the game's own if it has one, and otherwise
// one that calls View. As in [StepperOf], an embedded game's does not count.
func ViewerOf[S, M comparable, V, E any](g Game[S, M, V, E]) Viewer[S, V] {
	if own, ok := g.(Reusing[S, V]); ok && !embeds[Reusing[S, V]](g) {
		return own.NewViewer()
	}
	return pureViewer[S, M, V, E]{g}
}

type pureViewer[S, M comparable, V, E any] struct{ g Game[S, M, V, E] }

func (p pureViewer[S, M, V, E]) View(s *S, seat Seat) V { return p.g.View(*s, seat) }
