package heisttest

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// Coverage notes what came up in a test, so that a property which never met
// its case does not pass unnoticed. It is not safe for use by several
// goroutines at once.
//
// A case is a sort and a name: "move peek", "event alarm", "entry smoke-bomb"
// or "refusal cannot-pay". Moves and events are named by their field Kind,
// cards and tiles by their entries in the guide, and refusals by their codes.
type Coverage[S, M comparable, V, E any] struct {
	game      heist.Game[S, M, V, E]
	explainer explain.Explainer[M, V, E]
	cases     []string
	met       map[string]bool
}

// ruleCodes are the kinds of refusal that a game's own rules give.
var ruleCodes = []heist.Code{
	heist.ErrNotNow, heist.ErrCannotPay, heist.ErrUnreachable, heist.ErrBlocked,
	heist.ErrNotHeld, heist.ErrBadTarget, heist.ErrUsedUp,
}

// Cover returns a Coverage for a test to feed. When the test ends, it logs the
// cases that never came up, and fails for each of them that is required.
func Cover[S, M comparable, V, E any](tb testing.TB, g heist.Game[S, M, V, E], required ...string) *Coverage[S, M, V, E] {
	tb.Helper()
	c := newCoverage(g)
	tb.Cleanup(func() {
		tb.Helper()
		tb.Log(c)
		if err := c.lacks(required); err != nil {
			tb.Error(err)
		}
	})
	return c
}

func newCoverage[S, M comparable, V, E any](g heist.Game[S, M, V, E]) *Coverage[S, M, V, E] {
	c := &Coverage[S, M, V, E]{game: g, explainer: explain.Of(g), met: map[string]bool{}}
	c.cases = slices.Concat(allKinds[M]("move"), allKinds[E]("event"))
	for _, entry := range c.explainer.Guide().Entries {
		c.cases = append(c.cases, "entry "+entry.ID)
	}
	for _, code := range ruleCodes {
		c.cases = append(c.cases, "refusal "+string(code))
	}
	return c
}

// Step notes a step's move and events, the entries that they point to, and
// those of the items that its seat then sees.
func (c *Coverage[S, M, V, E]) Step(t Transition[S, M, E]) {
	c.noteEvents(t.Events)
	c.noteMove(t.Move)
	c.noteItems(t.After, t.Seat)
}

// Match notes the setup and every step of a match.
func (c *Coverage[S, M, V, E]) Match(m heist.Match[S, M, V, E]) {
	c.noteEvents(m.Entries(0))
	for _, t := range Steps(m) {
		c.noteMove(t.Move)
		c.noteItems(t.After, t.Seat)
	}
}

// Refusal notes the error from a Check or an Apply, if it is a refusal.
func (c *Coverage[S, M, V, E]) Refusal(err error) {
	var refusal *heist.Refusal
	if errors.As(err, &refusal) && refusal != nil {
		c.met["refusal "+string(refusal.Code())] = true
	}
}

func (c *Coverage[S, M, V, E]) noteMove(m M) { c.met["move "+kindOf(m)] = true }

func (c *Coverage[S, M, V, E]) noteEvents(events []heist.Entry[E]) {
	for _, entry := range events {
		c.met["event "+kindOf(entry.Event)] = true
		told := c.explainer.Tell(entry.Event)
		c.met["entry "+told.Entry] = true
		for _, part := range told.Text {
			c.met["entry "+part.Entry] = true
		}
	}
}

func (c *Coverage[S, M, V, E]) noteItems(s S, seat heist.Seat) {
	for _, item := range c.explainer.Items(c.game.View(s, seat)) {
		c.met["entry "+item.Entry] = true
	}
}

// Missing lists the cases that never came up.
func (c *Coverage[S, M, V, E]) Missing() []string {
	return slices.DeleteFunc(slices.Clone(c.cases), func(name string) bool { return c.met[name] })
}

// String says how many cases came up, and lists the rest.
func (c *Coverage[S, M, V, E]) String() string {
	missing := c.Missing()
	text := fmt.Sprintf("%d of %d cases came up", len(c.cases)-len(missing), len(c.cases))
	if len(missing) > 0 {
		text += "; these never did: " + strings.Join(missing, ", ")
	}
	return text
}

// lacks returns an error for each required case that never came up.
func (c *Coverage[S, M, V, E]) lacks(required []string) error {
	var errs []error
	for _, name := range required {
		switch {
		case c.met[name]:
		case slices.Contains(c.cases, name):
			errs = append(errs, fmt.Errorf("the case %q never came up", name))
		default:
			errs = append(errs, fmt.Errorf("the case %q never came up; the nearest known one is %q", name, words.Nearest(name, c.cases)))
		}
	}
	return errors.Join(errs...)
}

// kindField returns a move's or event's field Kind, or else the value itself.
func kindField[T any](value *T) reflect.Value {
	whole := reflect.ValueOf(value).Elem()
	if whole.Kind() == reflect.Struct && whole.FieldByName("Kind").IsValid() {
		return whole.FieldByName("Kind")
	}
	return whole
}

func kindOf[T any](value T) string {
	if field := kindField(&value); field.Kind() != reflect.Struct {
		return fmt.Sprint(field)
	}
	return ""
}

// allKinds lists the cases of a type whose kind is a byte with a name for each
// value, as package enum makes.
func allKinds[T any](sort string) (cases []string) {
	var value T
	field := kindField(&value)
	if field.Kind() != reflect.Uint8 {
		return nil
	}
	for n := range uint64(math.MaxUint8 + 1) {
		field.SetUint(n)
		named, ok := reflect.TypeAssert[encoding.TextMarshaler](field)
		if !ok {
			return nil
		}
		if name, err := named.MarshalText(); err == nil && string(name) != "none" {
			cases = append(cases, sort+" "+kindOf(value))
		}
	}
	return cases
}
