package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist/words"
)

func TestCountsAgreeWithTheirNouns(t *testing.T) {
	for noun, plural := range map[string]string{
		"move": "moves", "thief": "thieves", "die": "dice", "red die": "red dice", "birdie": "birdies",
		"match": "matches", "portcullis": "portcullises", "ally": "allies", "key": "keys",
	} {
		assert.Equal(t, "1 "+noun, words.Count(1, noun))
		assert.Equal(t, "0 "+plural, words.Count(0, noun))
	}
}

func TestPhrases(t *testing.T) {
	assert.Equal(t, "an", words.Article("Idol"))
	assert.Equal(t, "a", words.Article(""))
	assert.Empty(t, words.List(nil, "and"))
	assert.Equal(t, "a", words.List([]string{"a"}, "and"))
	assert.Equal(t, "a, b or c", words.List([]string{"a", "b", "c"}, "or"))
	assert.Equal(t, "Épée", words.Capital("épée"))
	assert.Empty(t, words.Capital(""))
}

func TestAnUnknownNameIsAnsweredWithTheNearest(t *testing.T) {
	assert.EqualError(t, words.Unknown("option", "Jail", []string{"job", "jail_break"}),
		`unknown option "Jail": the nearest is "jail_break"; use one of job, jail_break`)
	assert.EqualError(t, words.Unknown("bot", "x", nil), `unknown bot "x": there are none`)
}
