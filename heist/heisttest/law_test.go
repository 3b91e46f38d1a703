package heisttest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

type law = heisttest.Law[state, move, event]

var nobodyPays = law{
	Name: "nobody pays",
	Check: func(t step) error {
		if t.Before.Coins != t.After.Coins {
			return errors.New("coins moved")
		}
		return nil
	},
	Scene: func(s state) string { return fmt.Sprintf("state{Count: %d}", s.Count) },
}

// rollThenPay is a roll of 4, and then a payment.
func rollThenPay(t *testing.T) heist.Match[state, move, view, event] {
	m, err := heist.NewMatch(newToy(""), heist.Seeded(1))
	require.NoError(t, err)
	m, err = m.Play(0, 0, move{Kind: roll}, heist.Scripted(4))
	require.NoError(t, err)
	m, err = m.Play(1, m.Status().Due.First(), move{Kind: pay, Coins: 1}, heist.Scripted())
	require.NoError(t, err)
	return m
}

func TestABrokenLawNamesItsStepAndPrintsTheScene(t *testing.T) {
	test := &spy{TB: t}
	heisttest.CheckLaws(test, rollThenPay(t), nobodyPays)
	require.Len(t, test.said, 1)
	assert.Regexp(t, `(?s)^step 2: .* breaks the law "nobody pays": coins moved.*state\{Count: 4\}$`, test.said[0])

	opts := toyOptions()
	opts.Laws = []law{nobodyPays}
	assert.Contains(t, failures(heisttest.Verify(newToy(""), opts)), "invariant")
}

func TestAStoredRecordThatPartsFromTheRulesPrintsTheScene(t *testing.T) {
	dir, record := t.TempDir(), rollThenPay(t).Record()
	record.Steps[1].Sum = "00000000"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "game.json"), []byte(record.String()), 0o600))
	test := &spy{TB: t}
	heisttest.CheckStoredWith(test, func(struct{}) (toy, error) { return newToy(""), nil }, dir, func(toy) []law { return []law{nobodyPays} })
	require.Len(t, test.said, 1)
	assert.Regexp(t, `(?s)differs at step 2.*state\{Count: 4\}$`, test.said[0])
}
