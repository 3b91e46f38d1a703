package heist

import (
	cryptorand "crypto/rand"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
)

// Draw is one question to chance: pick a member of From, each as likely as
// any other. The members are the outcomes themselves (the face, the card),
// and records store them, so a game never renumbers them.
type Draw struct {
	// What names the thing drawn for a person, such as "die" or "tool card".
	What string
	// From is never empty.
	From Set
	// Seen is who learns the outcome.
	Seen Audience
}

// Chance is a source of dice rolls and card draws. It is not safe for use by
// several goroutines at once.
//
// A source can fail. From then on Err is not nil, and Draw still returns a
// member of the set, so rules run to their end and ask Err once. Only a loop
// that draws until it likes the outcome must ask as it goes.
type Chance interface {
	Draw(d Draw) int
	Err() error
}

// ErrNoChance is the error for a nil Chance.
var ErrNoChance = errors.New("no chance source: pass heist.Seeded, heist.Secret or heist.Scripted")

// Rand is a fast source that repeats for a seed, and never fails. Its outputs
// are frozen. Players could predict it, so live games use [Secret].
type Rand struct {
	pcg rand.PCG
	// next is made one call early, so that no branch on an outcome waits for it.
	next uint64
}

// Seeded returns the source for a seed. Each list of stream numbers gives an
// unrelated source, so Seeded(seed, game, 0) and Seeded(seed, game, 1) keep a
// game's dice apart from its bots.
func Seeded(seed uint64, streams ...uint64) *Rand {
	r := new(Rand) // this much is inlined, so a source that is copied out is not allocated
	r.seed(seed, streams)
	return r
}

func (r *Rand) seed(seed uint64, streams []uint64) {
	key := mix(seed)
	for _, stream := range streams {
		key = mix(key ^ mix(^stream))
	}
	r.pcg.Seed(key, mix(key))
	r.next = r.pcg.Uint64()
}

// mix spreads near numbers far apart, with the constants of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 returns 64 random bits, which makes Rand a [rand.Source].
func (r *Rand) Uint64() (random uint64) {
	random, r.next = r.next, r.pcg.Uint64()
	return random
}

// IntN returns a number from 0 to n-1, or 0 if n is not positive. Its bias is
// below n in 2^64, which no run can measure.
func (r *Rand) IntN(n int) int {
	n = scale(r.next, n)
	r.next = r.pcg.Uint64()
	return n
}

// Draw returns a random member of d.From.
func (r *Rand) Draw(d Draw) int {
	// This is pick with no call, and with shorter ways for a die and for one byte.
	random, lo, hi := r.next, d.From.lo, d.From.hi
	r.next = r.pcg.Uint64()
	switch {
	case hi != 0:
		low, high := countsOf(lo), countsOf(hi)
		k, _ := bits.Mul64(random, low>>56+high>>56)
		if k < low>>56 {
			return nthBit(lo, low, k)
		}
		return 64 + nthBit(hi, high, k-low>>56)
	case lo > math.MaxUint8:
		counts := countsOf(lo)
		k, _ := bits.Mul64(random, counts>>56)
		return nthBit(lo, counts, k)
	case lo == dieFaces:
		return 1 + scale(random, 6)
	}
	return int(nthInByte[lo][scale(random, bits.OnesCount8(uint8(lo)))&7])
}

// Err returns nil.
func (r *Rand) Err() error { return nil }

func scale(random uint64, n int) int {
	hi, _ := bits.Mul64(random, uint64(max(n, 0)))
	return int(hi)
}

const dieFaces = 0b1111110

func pick(from Set, random uint64) int {
	if from.Empty() {
		return 0
	}
	return from.nth(scale(random, from.Len()))
}

// Secret returns a source that nobody can predict: ChaCha8, with a key from
// the operating system that is never shown or stored. It never fails.
func Secret() Chance {
	var key [32]byte
	_, _ = cryptorand.Read(key[:]) // documented never to return an error
	return secret{rand.NewChaCha8(key)}
}

type secret struct{ stream *rand.ChaCha8 }

func (s secret) Draw(d Draw) int { return pick(d.From, s.stream.Uint64()) }
func (s secret) Err() error      { return nil }
