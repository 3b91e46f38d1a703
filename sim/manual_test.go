package sim

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualShowsTheExample(t *testing.T) {
	manual, err := os.ReadFile("README.md")
	require.NoError(t, err)
	source, err := os.ReadFile("example_test.go")
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(manual), "## From Go")
	code := regexp.MustCompile("(?s)```go\n(.*?)```").FindStringSubmatch(section)
	require.NotNil(t, code)
	assert.Contains(t, strings.ReplaceAll(string(source), "\t", ""), strings.ReplaceAll(code[1], "\t", ""))
}
