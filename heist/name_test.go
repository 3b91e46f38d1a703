package heist_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
)

func TestNamesMayHaveJoinersAndNewEmoji(t *testing.T) {
	for about, name := range map[string]string{
		"a family":           "👨\u200d👩\u200d👧",
		"Persian":            "علی\u200cرضا",
		"Sinhala":            "ශ්\u200dරී",
		"the flag of Wales":  "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
		"a harp, Unicode 16": "\U0001fa89",
		"a future emoji":     "\U0001faff",
	} {
		assert.NoError(t, heist.CheckName("name", name), about)
	}
}

func TestANameMustShow(t *testing.T) {
	for _, name := range []string{"\u200d", " \u200c ", "\U000e0067", "\u3164", "\u2800", "\ufe0f", "\u034f", "\u115f\u1160"} {
		assert.ErrorContains(t, heist.CheckName("name", name), "shows nothing", "%+q", name)
	}
	assert.NoError(t, heist.CheckStoredName("name", "\u3164"), "a record may hold it")
	assert.Error(t, heist.CheckStoredName("name", "\u200d"))
}

func TestWhatSteersTextDoesNotPrint(t *testing.T) {
	for _, r := range "\x00\x1b\x7f\u009b\u2028\u202e\u2066\ufeff\ue000\U0001ffff" {
		assert.False(t, heist.Prints(r), "%+q", r)
	}
}
