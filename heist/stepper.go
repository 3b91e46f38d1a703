package heist

// Stepper plays on the caller's own copy of a state, with no log. It serves
// playouts, where copying the state would cost more than the rules do. Its
// methods give the same results as the Game's methods of the same name.
type Stepper[S, M comparable] interface {
	Status(s *S) Status
	Moves(s *S, seat Seat, buf []M) []M
	// Apply changes *s. After a refusal *s is as it was. After a failure of
	// c it is fit for nothing, and must be dropped.
	Apply(s *S, seat Seat, m M, c Chance) error
}

// InPlace is a game that has a fast Stepper of its own. Call [StepperOf]
// rather than this.
type InPlace[S, M comparable] interface {
	Stepper() Stepper[S, M]
}

// StepperOf returns the game's own Stepper if it has one, and otherwise one
// that calls the pure methods.
func StepperOf[S, M comparable, V, E any](g Game[S, M, V, E]) Stepper[S, M] {
	if fast, ok := g.(InPlace[S, M]); ok {
		return fast.Stepper()
	}
	return pureStepper[S, M, V, E]{g}
}

type pureStepper[S, M comparable, V, E any] struct{ g Game[S, M, V, E] }

func (p pureStepper[S, M, V, E]) Status(s *S) Status { return p.g.Status(*s) }

func (p pureStepper[S, M, V, E]) Moves(s *S, seat Seat, buf []M) []M {
	return p.g.Moves(*s, seat, buf)
}

func (p pureStepper[S, M, V, E]) Apply(s *S, seat Seat, m M, c Chance) (err error) {
	*s, err = p.g.Apply(*s, seat, m, c, nil)
	return err
}
