package explain

import (
	"encoding/json"
	"fmt"

	"example.com/heist/heist"
)

// Of returns the game itself if it is an Explainer, and otherwise [Plain].
func Of[S, M comparable, V, E any](g heist.Game[S, M, V, E]) Explainer[M, V, E] {
	if own, ok := heist.As[Explainer[M, V, E]](g); ok {
		return own
	}
	return Plain(g)
}

// Plain returns an Explainer that needs no help from the game: its guide is
// empty, each move is one button, and the default is the first move. A game
// that wants to explain only some things can embed it, and write those. The
// first move need not lead to an end, as a game's own default does.
func Plain[S, M comparable, V, E any](g heist.Game[S, M, V, E]) Explainer[M, V, E] {
	return plain[S, M, V, E]{g}
}

type plain[S, M comparable, V, E any] struct{ game heist.Game[S, M, V, E] }

func (plain[S, M, V, E]) Guide() Guide   { return ReadPage("", 0) }
func (plain[S, M, V, E]) Items(V) []Item { return []Item{} }

func (plain[S, M, V, E]) Prompt(V, []M) Prompt {
	return Prompt{ID: "move", Text: Words("Choose a move.")}
}

func (p plain[S, M, V, E]) Describe(v V, m M) Move {
	text := heist.NotationOf(p.game).FormatMove(m)
	label := text
	if labeler, ok := heist.As[heist.Labeler[M, V]](p.game); ok {
		label = labeler.Label(v, m)
	}
	return Move{Group: "Moves", Picks: []Pick{Choice(text, label)}}
}

func (plain[S, M, V, E]) Default(_ V, moves []M) (m M) {
	if len(moves) > 0 {
		m = moves[0]
	}
	return m
}

func (plain[S, M, V, E]) Tell(e E) Event {
	var fields struct{ Kind string }
	data, _ := json.Marshal(e) // an event that is no JSON object has no kind
	if json.Unmarshal(data, &fields) != nil || fields.Kind == "" {
		fields.Kind = "event"
	}
	return Event{Kind: fields.Kind, Text: Words(Text(e)), Seat: heist.Spectator}
}

func (plain[S, M, V, E]) Summary(v V) string {
	return fmt.Sprintf("%.*s", MaxSummary-1, Text(v))
}

// Result knows nothing, since a view need not say how its game ended.
func (plain[S, M, V, E]) Result(V) Result { return Result{} }

// Text puts a view or an event into words: its own if it has a String method,
// or else its JSON.
func Text[T any](value T) string {
	if own, ok := any(&value).(fmt.Stringer); ok {
		return own.String()
	}
	if own, ok := any(value).(fmt.Stringer); ok { // T is a pointer or an interface
		return own.String()
	}
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Sprintf("%+v", value)
	}
	var word string
	if json.Unmarshal(data, &word) == nil {
		return word
	}
	return string(data)
}
