// Package program plays a seat with another program, over lines of JSON.
// sim/bots.md gives the protocol.
package program

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/sim/internal/files"
)

// Prefix begins the name of a bot that is a program.
const Prefix = "exec:"

const protocol = 1

// Bot is a heist.Rememberer that starts its program once for each seat and
// game, so that no game depends on those before it.
type Bot[S, M comparable, V, E any] struct {
	game    heist.Game[S, M, V, E]
	command []string
}

// New returns the bot for a command line. It refuses a program that is not there.
func New[S, M comparable, V, E any](g heist.Game[S, M, V, E], commandLine string) (*Bot[S, M, V, E], error) {
	command, err := split(commandLine)
	if err == nil {
		_, err = exec.LookPath(command[0])
	}
	if err != nil {
		return nil, fmt.Errorf("the bot %.80q: %w", Prefix+commandLine, err)
	}
	return &Bot[S, M, V, E]{g, command}, nil
}

// split cuts a command line at the spaces that are outside quotes. No shell reads it.
func split(line string) ([]string, error) {
	var command []string
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '\'' || r == '"'):
			quote, inWord = r, true
		case quote != 0 || r != ' ':
			word.WriteRune(r)
			inWord = true
		case inWord:
			command, inWord = append(command, word.String()), false
			word.Reset()
		}
	}
	switch {
	case quote != 0:
		return nil, errors.New("a quote is not closed")
	case len(command) == 0:
		return nil, errors.New("it names no program: write one such as exec:./mybot")
	}
	return command, nil
}

// Version is a fingerprint of the files that the command names, such as its
// script. It is never 0.
func (b *Bot[S, M, V, E]) Version() int {
	const mostBytes = 256 << 20
	sum := sha256.New()
	for _, word := range b.command {
		data, _ := files.Read(word, mostBytes) // most words are not files
		_, _ = sum.Write(data)                 // a hash never fails
	}
	return 1 + int(binary.BigEndian.Uint32(sum.Sum(nil))>>2)
}

// Choose fails, since a program is asked only through a memory.
func (b *Bot[S, M, V, E]) Choose(V, heist.Seat, []M, *heist.Rand) (none M, _ error) {
	return none, errors.New("a program plays only whole games")
}

// NewMemory returns one seat's player. Its program starts at its first move.
func (b *Bot[S, M, V, E]) NewMemory(heist.Seat) (heist.Memory[M, V, E], error) {
	return &player[S, M, V, E]{Bot: b, text: heist.NotationOf(b.game), events: []described[E]{}}, nil
}

// The lines that a program is sent, and the one that it answers.
type (
	start struct {
		Type     string          `json:"type"`
		Protocol int             `json:"protocol"`
		Game     string          `json:"game"`
		Rules    int             `json:"rules"`
		Config   json.RawMessage `json:"config,omitempty"`
		Seats    int             `json:"seats"`
		Seat     heist.Seat      `json:"seat"`
	}
	question[M, V, E any] struct {
		Type   string         `json:"type"`
		Events []described[E] `json:"events"`
		View   V              `json:"view"`
		Moves  []described[M] `json:"moves"`
		Seed   int            `json:"seed"`
	}
	end[E any] struct {
		Type   string         `json:"type"`
		Events []described[E] `json:"events"`
	}
	answer struct {
		Move string `json:"move"`
	}
	described[T any] struct {
		Text string `json:"text"`
		JSON T      `json:"json"`
	}
)

type player[S, M comparable, V, E any] struct {
	*Bot[S, M, V, E]
	text    heist.Notation[S, M]
	process *process
	// events holds those that the program has not been sent.
	events []described[E]
}

func (p *player[S, M, V, E]) Observe(e E) {
	p.events = append(p.events, described[E]{explain.Text(e), e})
}

func (p *player[S, M, V, E]) Choose(v V, seat heist.Seat, moves []M, r *heist.Rand) (M, error) {
	return p.ChooseContext(context.Background(), v, seat, moves, r)
}

// ChooseContext ends the program if ctx ends first.
func (p *player[S, M, V, E]) ChooseContext(ctx context.Context, v V, seat heist.Seat, moves []M, r *heist.Rand) (none M, _ error) {
	q := question[M, V, E]{Type: "choose", Events: p.events, View: v, Seed: r.IntN(1<<31 - 1)}
	for _, m := range moves {
		q.Moves = append(q.Moves, described[M]{p.text.FormatMove(m), m})
	}
	lines, err := line(q)
	p.events = p.events[:0]
	if err == nil && p.process == nil {
		lines, err = p.start(seat, lines)
	}
	if err != nil {
		return none, err
	}
	reply, err := p.process.ask(ctx, lines)
	if err != nil {
		return none, err
	}
	var a answer
	if json.Unmarshal(reply, &a) != nil || a.Move == "" {
		return none, fmt.Errorf(`the program answered %.80q, which is not {"move":"TEXT"}`, reply)
	}
	i := slices.IndexFunc(q.Moves, func(m described[M]) bool { return m.Text == a.Move })
	if i < 0 {
		return none, fmt.Errorf("the program chose %.80q, which is not the text of one of its moves", a.Move)
	}
	return moves[i], nil
}

// start begins the program, and puts its first line in front of some others.
func (p *player[S, M, V, E]) start(seat heist.Seat, lines []byte) ([]byte, error) {
	info := p.game.Info()
	first, err := line(start{"start", protocol, info.Name, info.Rules, json.RawMessage(info.Config), info.Seats, seat})
	if err == nil {
		p.process, err = startProcess(p.command)
	}
	return append(first, lines...), err
}

// Close tells the program that the game is over, and sees that it ends.
func (p *player[S, M, V, E]) Close() error {
	if p.process == nil {
		return nil
	}
	last, err := line(end[E]{"end", p.events})
	p.process.finish(last)
	return err
}

func line[T any](message T) ([]byte, error) {
	data, err := json.Marshal(message)
	return append(data, '\n'), err
}
