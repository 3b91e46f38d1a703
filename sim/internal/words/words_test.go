package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPlainEscapesOnlyWhatDoesNotPrint(t *testing.T) {
	assert.Equal(t, `a\x1b[2J\n\u202e\ufffd`, Plain("a\x1b[2J\n\u202e\xff"))
	assert.Equal(t, `Zoë's "盗" \ <b>`, Plain(`Zoë's "盗" \ <b>`))
}

func TestShortenCountsCharacters(t *testing.T) {
	assert.Equal(t, "ééééé", Shorten("ééééé", 5))
	assert.Equal(t, "éé...", Shorten("éééééé", 5))
}

func TestFormatNeverLooksSurerThanItIs(t *testing.T) {
	for _, c := range []struct {
		unit             Unit
		value, low, high float64
		games            int
		want             string
	}{
		{Percent, 1, 0.99996, 1, 100_000, "100.0% | 99.9% to 100.0%"},
		{Percent, 0.5, 0.4999, 0.5001, 100_000_000, "50.000% | 49.990% to 50.010%"},
		{Points, -0.035, -0.112, 0.042, 200, "-3.5 | -11.2 to +4.2"},
		{Number, 3.004, 2.99, 3.018, 1000, "3.004 | 2.990 to 3.018"},
		{Number, 7, 7, 7, 1, "7.0 | -"},
	} {
		value, interval := c.unit.Format(c.value, c.low, c.high, c.games)
		assert.Equal(t, c.want, value+" | "+interval)
	}
}

func TestAValueThatRoundsToZeroHasNoSign(t *testing.T) {
	value, span := Difference.Format(-0.001, -0.06, -0.0001, 100)
	assert.Equal(t, []string{"0.00", "-0.06 to 0.00"}, []string{value, span})
}
