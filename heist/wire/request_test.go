package wire_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASeedMayBeAString(t *testing.T) {
	gameOf := func(seed string) string {
		engine := newEngine(t)
		require.Empty(t, ask(t, engine, `{"call":"new","game":"pig","config":{"goal":100.0},"seed":%s}`, seed).Error)
		for range 12 {
			ask(t, engine, `{"call":"play","match":1.0,"seat":0,"move":"roll"}`)
			ask(t, engine, `{"call":"play","match":1.0,"seat":1,"move":"roll"}`)
		}
		saved := ask(t, engine, `{"call":"save","match":1}`)
		require.Empty(t, saved.Error)
		return string(saved.Result)
	}
	assert.Equal(t, gameOf("9007199254740993"), gameOf(`"9007199254740993"`))
	assert.NotEqual(t, gameOf("9007199254740992"), gameOf(`"9007199254740993"`))
	for _, seed := range []string{`"18446744073709551616"`, `"-1"`, `"0x10"`, `""`, "1e19"} {
		assert.Equal(t, "bad-request", ask(t, newEngine(t), `{"call":"new","game":"pig","seed":%s}`, seed).Error.Code, seed)
	}
}

func TestAKeyGivenTwiceIsRefused(t *testing.T) {
	for _, keys := range []string{`"seed":1,"seed":2`, `"config":{"goal":20,"Goal":30}`} {
		assert.Contains(t, ask(t, newEngine(t), `{"call":"new","game":"pig",%s}`, keys).Error.Reason, "is given twice")
	}
}
