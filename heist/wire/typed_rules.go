package wire

import (
	"fmt"
	"reflect"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// rules is a typedRules with its types erased.
type rules interface {
	board() (heist.Board, bool)
	outcomeName(d heist.Draw, outcome int) string
	guide() explain.Guide
	positionType() reflect.Type
	checkBot(name string) error
	searches(bot string) bool
	configOf(r heist.Record) []byte
	start(c heist.Chance) (Match, error)
	startAt(position []byte) (Match, error)
	replay(r heist.Record) (Match, error)
}

type typedRules[S, M comparable, V, E any] struct {
	outer     *Rules
	game      heist.Game[S, M, V, E]
	text      heist.Notation[S, M]
	explainer explain.Explainer[M, V, E]
	labeler   heist.Labeler[M, V] // nil if the game is none
	decoded   decodedMoves[M]
	newBot    func(name string) (heist.Bot[M, V], error)
	analyze   func(name string, v V) (Insight, error)
}

// wrap erases the types of a kernel call's result.
func (r *typedRules[S, M, V, E]) wrap(m heist.Match[S, M, V, E], err error) (Match, error) {
	if m.Game() == nil {
		return Match{}, err
	}
	return Match{r.outer, typedMatch[S, M, V, E]{m, r}}, err
}

func (r *typedRules[S, M, V, E]) board() (heist.Board, bool) {
	if mapped, ok := heist.As[heist.Mapped[E]](r.game); ok {
		return mapped.Board(), true
	}
	return heist.Board{}, false
}

func (r *typedRules[S, M, V, E]) outcomeName(d heist.Draw, outcome int) string {
	if r.labeler != nil {
		return r.labeler.OutcomeName(d, outcome)
	}
	return strconv.Itoa(outcome)
}

func (r *typedRules[S, M, V, E]) checkBot(name string) error {
	_, err := r.newBot(name)
	return err
}

func (r *typedRules[S, M, V, E]) positionType() reflect.Type {
	notation, own := heist.As[heist.Notation[S, M]](r.game)
	if !own {
		return reflect.TypeFor[S]()
	}
	load, ok := reflect.TypeOf(notation).MethodByName("FromPosition")
	if !ok || load.Type.NumIn() != 2 {
		return nil
	}
	return load.Type.In(1) // 0 is the receiver
}

func (r *typedRules[S, M, V, E]) configOf(record heist.Record) []byte {
	return heist.ConfigOf(r.game, record)
}

func (r *typedRules[S, M, V, E]) start(c heist.Chance) (Match, error) {
	unspent := scriptCopy(c)
	m, err := heist.NewMatch(r.game, c)
	return r.wrap(m, r.withEvents(err, 0, unspent, r.game.Start))
}

func (r *typedRules[S, M, V, E]) startAt(position []byte) (Match, error) {
	s, err := r.text.UnmarshalState(position)
	if err != nil {
		return Match{}, fmt.Errorf("the position: %w", err)
	}
	return r.wrap(heist.MatchFrom(r.game, s))
}

func (r *typedRules[S, M, V, E]) replay(record heist.Record) (Match, error) {
	return r.wrap(heist.Replay(r.game, record))
}
