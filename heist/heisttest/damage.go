package heisttest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/heist/heist"
)

// checkDamage alters a position and a view. Each must be refused, or be a
// state that the game can go on from.
func (k *kit[S, M, V, E]) checkDamage(s S, seat heist.Seat) {
	if _, validates := heist.As[heist.Notation[S, M]](k.g); !validates {
		return
	}
	if data, err := k.text.MarshalState(s); err == nil {
		k.checkInput(k.words.damage(data, k.r), k.loadPosition)
	}
	if data, err := json.Marshal(k.g.View(s, seat)); err == nil {
		k.checkInput(k.words.damage(data, k.r), k.loadView)
	}
}

func (k *kit[S, M, V, E]) checkInput(data []byte, load func([]byte) error) {
	var err error
	if panicked := catch(func() { err = load(data) }); panicked != nil || err != nil {
		k.failf(checkDamage, "this input was not refused: %s\nand then: %v", data, errors.Join(panicked, err))
	}
}

func (k *kit[S, M, V, E]) loadPosition(data []byte) error {
	if s, refused := k.text.UnmarshalState(data); refused == nil {
		return k.goOn(s)
	}
	return nil
}

func (k *kit[S, M, V, E]) loadView(data []byte) error {
	if v, refused := heist.DecodeJSON[V](data); refused == nil {
		say(v)
		for _, bot := range k.opts.Bots {
			_, _ = bot.Choose(v, 0, []M{anyOf(k.seen, k.r), anyOf(k.seen, k.r)}, k.r)
		}
		if s, refused := k.g.Sample(v, k.r); refused == nil {
			return k.goOn(s)
		}
	}
	return nil
}

// goOn plays a while from a state that the game has accepted.
func (k *kit[S, M, V, E]) goOn(s S) error {
	k.poke(s)
	if err := k.soundStatus(s); err != nil {
		return err
	}
	var log heist.Log[E]
	for step := 0; step < 30 && !k.g.Status(s).Over(); step++ {
		a, err := choose(k.g, s, nil, k.r)
		if err == nil {
			s, err = k.g.Apply(s, a.Seat, a.Move, k.r, &log)
		}
		if err != nil {
			return fmt.Errorf("step %d: %w", step+1, err)
		}
	}
	for _, entry := range log.Entries() {
		say(entry.Event)
	}
	return nil
}

// poke calls the methods that read a state, to see that they return.
func (k *kit[S, M, V, E]) poke(s S) {
	seat := anyOf(k.viewers(), k.r)
	k.g.Status(s)
	k.g.Moves(s, seat, nil)
	_ = k.g.Check(s, seat, anyOf(k.seen, k.r))
	say(k.g.View(s, seat))
	if roles, ok := heist.As[heist.Roles[S]](k.g); ok {
		roles.Role(s, seat)
	}
	if scored, ok := heist.As[heist.Scored[S]](k.g); ok {
		scored.Score(s, seat)
	}
}

// vocabulary holds, for each JSON key, the values that have followed it. A
// value from another state is the damage most likely to pass a first check.
type vocabulary map[string][]string

type scalar struct {
	key        string
	start, end int
}

// damage replaces one or two scalars in compact JSON.
func (w vocabulary) damage(data []byte, r *heist.Rand) []byte {
	for range 1 + r.IntN(2) {
		found := scalars(data)
		if len(found) == 0 {
			break
		}
		for _, s := range found {
			if text := string(data[s.start:s.end]); len(w[s.key]) < 64 && !slices.Contains(w[s.key], text) {
				w[s.key] = append(w[s.key], text)
			}
		}
		s := anyOf(found, r)
		old, text := string(data[s.start:s.end]), anyOf(w[s.key], r)
		if n, err := strconv.Atoi(old); err == nil && (text == old || r.IntN(2) == 0) {
			text = strconv.Itoa(anyOf([]int{n - 1, n + 1, -1, 0, 7, 15, 64, 127, 255, 256, 1 << 20}, r))
		} else if text == old || r.IntN(8) == 0 {
			text = anyOf([]string{"null", "true", "false", `""`}, r)
		}
		data = slices.Concat(data[:s.start], []byte(text), data[s.end:])
	}
	return data
}

// scalars finds each string, number and literal that is a value, not a key.
func scalars(data []byte) []scalar {
	var found []scalar
	key := ""
	punctuation := func(i int) bool { return i >= len(data) || slices.Contains([]byte("{}[],: \n"), data[i]) }
	for start, end := 0, 1; start < len(data); start, end = end, end+1 {
		switch {
		case punctuation(start):
			continue
		case data[start] == '"':
			for ; end < len(data) && data[end] != '"'; end++ {
				if data[end] == '\\' {
					end++
				}
			}
			end++
		default:
			for !punctuation(end) {
				end++
			}
		}
		if end < len(data) && data[end] == ':' {
			key = string(data[start:end])
		} else {
			found = append(found, scalar{key, start, end})
		}
	}
	return found
}
