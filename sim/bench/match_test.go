package bench_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

// One operation is one move of random play through Match: the status, the list
// of moves, and Play.
func BenchmarkMatchPlay(b *testing.B) { each(b, measurable.play) }

// One operation is one move's share of saving a whole game between smart bots:
// Record, and its String.
func BenchmarkMatchSave(b *testing.B) { each(b, measurable.save) }

// One operation is one move's share of loading that game: ParseRecord and Replay.
func BenchmarkMatchLoad(b *testing.B) { each(b, measurable.load) }

// One operation is loading a snapshot from its text, early or late in that game.
func BenchmarkResumeEarly(b *testing.B) { each(b, measurable.resumeEarly) }
func BenchmarkResumeLate(b *testing.B)  { each(b, measurable.resumeLate) }

func (t subject[S, M, V, E]) play(b *testing.B) {
	dice, picks := heist.Seeded(1, 0), heist.Seeded(1, 1)
	m, err := heist.NewMatch(t.g, dice)
	b.ReportAllocs()
	for n := 0; n < b.N && err == nil; {
		if seat := m.Status().Due.First(); seat == heist.Spectator {
			m, err = heist.NewMatch(t.g, dice)
		} else {
			moves := m.Moves(seat)
			m, err = m.Play(m.Turn(), seat, moves[picks.IntN(len(moves))], dice)
			n++
		}
	}
	require.NoError(b, err)
}

// finished returns five games between smart bots.
func (t subject[S, M, V, E]) finished(b *testing.B) (matches []heist.Match[S, M, V, E]) {
	for seed := range uint64(5) {
		m, err := heisttest.Play(t.g, t.smart, seed, 10_000)
		require.NoError(b, err)
		matches = append(matches, m)
	}
	return matches
}

// perMove works on one match after another, and reports the time for each move.
func (t subject[S, M, V, E]) perMove(b *testing.B, matches []heist.Match[S, M, V, E], work func(i int)) {
	b.ResetTimer()
	moves := 0
	for i := 0; moves < b.N; i = (i + 1) % len(matches) {
		work(i)
		moves += matches[i].Turn()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/op")
}

func (t subject[S, M, V, E]) save(b *testing.B) {
	matches := t.finished(b)
	t.perMove(b, matches, func(i int) { _ = matches[i].Record().String() })
}

func (t subject[S, M, V, E]) load(b *testing.B) {
	matches := t.finished(b)
	var saved [][]byte
	for _, m := range matches {
		saved = append(saved, []byte(m.Record().String()))
	}
	t.perMove(b, matches, func(i int) { t.reopen(b, saved[i]) })
}

func (t subject[S, M, V, E]) reopen(b *testing.B, saved []byte) {
	record, err := heist.ParseRecord(saved)
	if err == nil {
		_, err = heist.Replay(t.g, record)
	}
	if err != nil {
		b.Fatal(err)
	}
}

func (t subject[S, M, V, E]) resumeEarly(b *testing.B) { t.resume(b, 1) }
func (t subject[S, M, V, E]) resumeLate(b *testing.B)  { t.resume(b, 9) }

func (t subject[S, M, V, E]) resume(b *testing.B, tenths int) {
	m := t.finished(b)[0]
	m, err := m.At(max(m.Turn()*tenths/10, 2))
	require.NoError(b, err)
	snapshot, err := m.Snapshot()
	require.NoError(b, err)
	saved := []byte(snapshot.String())
	for b.Loop() {
		t.reopen(b, saved)
	}
}
