package about

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/wire"
	"example.com/heist/heist/words"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/settings"
	"example.com/heist/sim/internal/terminal"
)

// Rules returns the command that prints a game's guide.
func Rules(games catalog.Catalog) *cobra.Command {
	var flags settings.Flags
	cmd := &cobra.Command{
		Use:               "rules GAME [TOPIC]",
		Short:             "Tell how to play a game, or about one of its cards, tiles or rules",
		Example:           "  heist rules burglebros\n  heist rules burglebros smoke bomb\n  heist rules burglebros MOVE-2",
		Args:              func(cmd *cobra.Command, args []string) error { return games.OneGame(cmd, args[:min(len(args), 1)]) },
		ValidArgsFunction: games.CompleteGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			entry, err := games.Find(args[0])
			if err != nil {
				return err
			}
			config, err := flags.Resolve(entry.Settings)
			if err != nil {
				return err
			}
			rules, err := entry.Wire.New(config)
			if err != nil {
				return err
			}
			text, err := Topic(rules, strings.Join(args[1:], " "))
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), terminal.Safe(text))
			}
			return err
		},
	}
	flags.Register(cmd)
	return cmd
}

// Topic returns what a game's guide says of a topic, in lines that fit a
// terminal. With no topic, it tells how to play.
func Topic(rules *wire.Rules, topic string) (string, error) {
	guide := rules.Guide()
	if topic == "" {
		return wrap(overview(rules.Info().Title, guide)), nil
	}
	found, err := guide.Find(topic)
	return wrap(found.String()), err
}

func overview(title string, guide explain.Guide) string {
	var paragraphs, topics []string
	if guide.HowToPlay != (explain.HowToPlay{}) {
		paragraphs = append(paragraphs, guide.HowToPlay.String())
	}
	if len(guide.Variants) > 0 {
		paragraphs = append(paragraphs, "In this game: "+strings.Join(guide.Variants, " "))
	}
	addTopic := func(topic string) {
		if topic = strings.ToLower(topic); !slices.Contains(topics, topic) {
			topics = append(topics, topic)
		}
	}
	for _, entry := range guide.Entries {
		addTopic(words.Plural(entry.Kind))
	}
	for _, rule := range guide.Rules {
		addTopic(rule.Section)
	}
	if len(topics) == 0 {
		return title + " has no guide."
	}
	paragraphs = append(paragraphs, "For more, add a name, a rule's id, or one of these topics: "+strings.Join(topics, "; ")+".")
	return title + "\n\n" + strings.Join(paragraphs, "\n\n")
}

func wrap(text string) string {
	const width = 80
	paragraphs := strings.Split(text, "\n\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.Join(settings.Wrap(paragraph, width), "\n")
	}
	return strings.Join(paragraphs, "\n\n")
}
