package heist

import (
	"fmt"
	"reflect"
	"slices"
)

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
// that calls the pure methods. A game that embeds another gets the second kind,
// since the embedded game's Stepper knows nothing of the rules that it changes.
func StepperOf[S, M comparable, V, E any](g Game[S, M, V, E]) Stepper[S, M] {
	if fast, ok := g.(InPlace[S, M]); ok && !embeds[InPlace[S, M]](g) {
		return fast.Stepper()
	}
	return pureStepper[S, M, V, E]{g}
}

// embeds reports whether a game may have an interface only through a field that
// it embeds.
func embeds[Extra any](game Described) bool {
	t, extra := reflect.TypeOf(game), reflect.TypeFor[Extra]()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return false
	}
	for field := range t.Fields() {
		if field.Anonymous && (field.Type.Implements(extra) || reflect.PointerTo(field.Type).Implements(extra)) {
			return true
		}
	}
	return false
}

// CheckStepper plays a few hundred random moves through both a game's own
// Stepper and its pure methods, and returns an error if they disagree. The
// simulator, search and package wire call it. The test kit checks far more.
func CheckStepper[S, M comparable, V, E any](g Game[S, M, V, E]) error {
	const steps = 200
	stepper := StepperOf(g)
	if _, pure := stepper.(pureStepper[S, M, V, E]); pure {
		return nil
	}
	r := Seeded(0)
	s, err := g.Start(r, nil)
	for step := 0; step < steps && err == nil; step++ {
		inPlace, dice := s, *r
		status := g.Status(s)
		seat := status.Due.First()
		moves := g.Moves(s, seat, nil)
		if status != stepper.Status(&inPlace) || !slices.Equal(moves, stepper.Moves(&inPlace, seat, nil)) {
			return disagreement(g, "who may make which moves")
		}
		if len(moves) == 0 {
			s, err = g.Start(r, nil)
			continue
		}
		move := moves[Seeded(uint64(step)).IntN(len(moves))]
		s, err = g.Apply(s, seat, move, r, nil)
		if err == nil && (stepper.Apply(&inPlace, seat, move, &dice) != nil || inPlace != s) {
			return disagreement(g, fmt.Sprintf("the move %q", NotationOf(g).FormatMove(move)))
		}
	}
	return nil // a failure of the pure methods is not the Stepper's, and play will report it
}

func disagreement(g Described, about string) error {
	return fmt.Errorf("the Stepper and the Apply of %s disagree on %s: to change a game's rules, use package house", g.Info().Name, about)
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
