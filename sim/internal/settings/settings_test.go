package settings_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
	"example.com/heist/sim/internal/settings"
)

type job uint8

var jobs = enum.New[job]("job", "office", "fort-knox")

func (j job) MarshalText() ([]byte, error)     { return jobs.Marshal(j) }
func (j *job) UnmarshalText(text []byte) error { return jobs.Unmarshal(j, text) }

type card struct {
	Name  string `json:"name" doc:"Its name."`
	Costs []int  `json:"costs" doc:"Its costs."`
}

type config struct {
	Players   int         `json:"players" doc:"1 to 4."`
	Job       job         `json:"job" doc:"The job."`
	JailBreak bool        `json:"jail_break" doc:"A switch."`
	Cash      *int        `json:"cash" doc:"May be 0."`
	Map       string      `json:"map" doc:"Text art."`
	Scale     [2]int      `json:"scale" doc:"Two numbers."`
	Seats     heist.Seats `json:"seats" doc:"A set."`
	Cards     []card      `json:"cards" doc:"The deck."`
}

type game config

func (g game) Info() heist.Info {
	data, _ := json.Marshal(g)
	return heist.Info{Name: "toy", Title: "Toy", Seats: g.Players, Config: string(data)}
}

func newGame(c config) (game, error) {
	c.Players = cmp.Or(c.Players, 2)
	return game(c), heist.CheckRange("players", "", c.Players, 1, 4)
}

var (
	defaults = config{Players: 2, Map: "  a b\n+-+\n", Scale: [2]int{3, 0}, Cards: []card{{"yes", []int{1}}, {Name: "a: b"}}}
	spec     = settings.For(newGame, defaults)
)

func read(t *testing.T, text string) config {
	t.Helper()
	data, err := spec.Read([]byte(text))
	require.NoError(t, err, "%q", text)
	c, err := heist.DecodeJSON[config](data)
	require.NoError(t, err)
	return c
}

func TestTheTemplateReadsBack(t *testing.T) {
	text, err := spec.Template(spec.Defaults())
	require.NoError(t, err)
	assert.Equal(t, defaults, read(t, text))
	assert.Contains(t, text, "# The job. Choices: office, fort-knox.\njob: office\n")
	assert.Contains(t, text, "# The deck.\n#   name: Its name.\n")
	assert.Equal(t, defaults, read(t, "# nothing\n"))
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	const plain = "players: 3\njob: fort-knox\njail_break: true\nmap: |\n  a/b\n  é\ncards: [{name: x}]\n"
	want := defaults
	want.Players, want.Job, want.JailBreak, want.Map, want.Cards = 3, 1, true, "a/b\né\n", []card{{Name: "x"}}
	variants := []string{
		plain, "\ufeff" + plain, "---\n" + plain + "...\n", plain + "\x1a", strings.ReplaceAll(plain, ": ", ":\u00a0"),
		strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"),
		"PLAYERS: '3'\nJob: Fort Knox\njailBreak: Yes\nmap: \"a/b\\né\\n\"\ncash:\ncards: {<<: {name: x}}",
		"{\n\t\"players\":3.0,\n\t\"job\":\"FORT_KNOX\",\"jail-break\":true,\"map\":\"a\\/b\\n\\u00e9\\n\",\"cards\":[{\"name\":\"x\"}]}",
	}
	for _, enc := range []encoding.Encoding{
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), charmap.Windows1252,
	} {
		text, err := enc.NewEncoder().String(plain)
		require.NoError(t, err)
		variants = append(variants, text)
	}
	for _, text := range variants {
		assert.Equal(t, want, read(t, text), "%q", text)
	}
	assert.Equal(t, "😀\\/", read(t, `{"map":"\ud83d\ude00\\/"}`).Map)
}

func TestABadFileNamesTheLineAndTheCause(t *testing.T) {
	bomb := "cards:\n- &c {costs: [" + strings.Repeat("1,", 1000) + "1]}\n" + strings.Repeat("- *c\n", 1000)
	for text, want := range map[string]string{
		"job: office\nplayer: 3":           `line 2: unknown option "player": the nearest is "players"; use one of players, job,`,
		"cards:\n- nam: x":                 `line 2: cards[0]: unknown option "nam": the nearest is "name"`,
		"players: 1\n\nPlayers: 2":         "line 3: players is already set on line 1",
		"job: bank":                        `line 1: job: unknown job "bank": the nearest is "fort-knox"; use one of office, fort-knox`,
		"players: 1.000":                   `line 1: players: "1.000" is not a whole number`,
		"players: 99999999999999999999":    "far out of range",
		"\nplayers: 0":                     "line 2: players: 0 is out of range: use 1 to 4",
		"players: [1]":                     "want one number here",
		"jail_break: maybe":                `"maybe" is not true or false`,
		"scale: [1]":                       "want a list of 2, not 1",
		"seats: [99]":                      "seat 99 is outside",
		"\r\n":                             "the file is empty",
		"```yaml\nplayers: 3\n```":         "line 1: ``` has no meaning",
		"{\n  // three\n  \"players\": 3}": "line 2: // has no meaning",
		"just words":                       "line 1: want lines of key: value",
		"a: [":                             "this is not YAML or JSON",
		"job: office\n---\njob: bank":      "line 2: a second document",
		"&a {<<: *a}":                      "merges nest too deeply",
		bomb:                               "more than 100000 values",
		strings.Repeat("[", 500_000):       "exceeded max depth",
		strings.Repeat("#", 1<<20+1):       "larger than 1 MB",
	} {
		_, err := spec.Read([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func resolve(t *testing.T, spec *settings.Spec, file string, args ...string) (json.RawMessage, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "c.TXT")
	require.NoError(t, os.WriteFile(path, []byte(file), 0o600))
	var flags settings.Flags
	cmd := &cobra.Command{}
	flags.Register(cmd)
	require.NoError(t, cmd.ParseFlags(append(args, "--config", path)))
	return flags.Resolve(spec)
}

func TestFlagsOverrideTheFile(t *testing.T) {
	got, err := resolve(t, spec, "players: 9\njob: fort-knox", "--players", "4", "--set", "cash=0", "--set", "scale=0,5",
		"--set", "cards[1].costs=7", "--set", "cards.0={name: b}", "--set", "map=a=b", "--set", "seats=0,2")
	require.NoError(t, err)
	assert.JSONEq(t, `{"players":4,"job":"fort-knox","jail_break":false,"cash":0,"map":"a=b","scale":[0,5],"seats":[0,2],
		"cards":[{"name":"b","costs":[1]},{"name":"a: b","costs":[7]}]}`, string(got))
}

func TestBadFlags(t *testing.T) {
	_, err := resolve(t, spec, "\nplayers: 9")
	assert.ErrorContains(t, err, "c.TXT: line 2: players: 9 is out of range: use 1 to 4")
	for set, want := range map[string]string{
		"players=8":     "toy: players: 8 is out of range: use 1 to 4",
		"players=0":     "toy: players: 0 is out of range: use 1 to 4",
		"players":       `--set "players": write key=value`,
		"jail=true":     `toy: unknown option "jail": the nearest is "jail_break"`,
		"cards.2.name=": `toy: cards has 2 items, counted from 0, and none is "2"`,
		"job.x=1":       `toy: job has no parts`,
	} {
		_, err := resolve(t, spec, "players: 3", "--set", set)
		require.Error(t, err)
		assert.True(t, strings.HasPrefix(err.Error(), want), "%s", err)
	}
}

func TestPlayersInAGameWithFixedSeats(t *testing.T) {
	fixed := settings.For(func(struct{}) (game, error) { return game{Players: 2}, nil }, struct{}{})
	_, err := resolve(t, fixed, "{}", "--players", "2")
	require.NoError(t, err)
	_, err = resolve(t, fixed, "{}", "--players", "3")
	assert.ErrorContains(t, err, "toy always has 2 seats")
}

func FuzzRead(f *testing.F) {
	text, _ := spec.Template(spec.Defaults())
	f.Add(text)
	f.Add(string(spec.Defaults()))
	f.Add("cards: [&a {name: x}, {<<: *a}]")
	f.Add("cards[0].costs=1,2")
	f.Add("%YAML 1.2\n---\nmap: |\n    a . .\n  b . .\n # . .\ncards:\n- name:\u00a0\"x\"\n  costs: >\n   . . .\n   . . .")
	f.Fuzz(func(t *testing.T, text string) {
		key, value, _ := strings.Cut(text, "=")
		_, _ = spec.Set(spec.Defaults(), key, value)
		if config, err := spec.Read([]byte(text)); err == nil {
			_, err = spec.Template(config)
			require.NoError(t, err)
		}
	})
}

func ExampleSpec_Options() {
	for _, option := range spec.Options()[:3] {
		fmt.Println(option.Key, option.Type, option.Choices, string(option.Default))
	}
	// Output:
	// players number [] 2
	// job choice [office fort-knox] "office"
	// jail_break switch [] false
}
