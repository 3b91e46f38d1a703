package play

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"example.com/heist/sim/internal/settings"
	"example.com/heist/sim/internal/terminal"
)

// errQuit ends a session in good order: the player quit, or the input ended.
var errQuit = errors.New("quit")

const (
	maxLine = 4096
	width   = 100
	// wipeScreen clears the screen, and then the lines scrolled off it.
	wipeScreen = "\x1b[H\x1b[2J\x1b[3J"
)

// console is the keyboard and the screen.
type console struct {
	in   *bufio.Reader
	out  io.Writer
	wipe string // what hides all that was shown
	echo bool   // the input is not typed, so no terminal shows it
}

func newConsole(in io.Reader, out io.Writer) *console {
	c := &console{in: bufio.NewReaderSize(in, maxLine), out: out, wipe: strings.Repeat("\n", 100), echo: true}
	if file, ok := in.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		c.echo = false
	}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		c.wipe = wipeScreen
	}
	return c
}

// say prints a line. Names in it may come from anybody's config or saved game.
func (c *console) say(format string, args ...any) {
	fmt.Fprintln(c.out, terminal.Safe(strings.TrimRight(fmt.Sprintf(format, args...), "\n")))
}

// sayWrapped prints a long sentence, indented and broken between words.
func (c *console) sayWrapped(text string) {
	for _, line := range settings.Wrap(text, width-2) {
		c.say("  %s", line)
	}
}

// ask returns the next line, trimmed, or errQuit when there are no more.
func (c *console) ask(format string, args ...any) (string, error) {
	for {
		fmt.Fprint(c.out, terminal.Safe(fmt.Sprintf(format, args...)))
		data, long, err := c.in.ReadLine()
		line := strings.TrimSpace(strings.TrimPrefix(string(data), "\ufeff"))
		for more := long; more && err == nil; {
			_, more, err = c.in.ReadLine()
		}
		switch {
		case errors.Is(err, io.EOF):
			c.say("")
			return "", errQuit
		case err != nil:
			return "", err
		case long:
			c.say("That line is too long: the limit is %d bytes.", maxLine-1)
			continue
		case c.echo:
			c.say("%s", line)
		}
		return line, nil
	}
}

// confirm asks a question whose answer is no unless it is yes.
func (c *console) confirm(question string) (bool, error) {
	answer, err := c.ask("%s [y/N] ", question)
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes"), err
}

// choose asks a question that has no safe default, until it gets yes or no.
func (c *console) choose(question string) (bool, error) {
	for {
		answer, err := c.ask("%s [y/n] ", question)
		switch answer = strings.ToLower(answer); {
		case err != nil:
			return false, err
		case isQuit(answer):
			return false, errQuit
		case answer == "y" || answer == "yes":
			return true, nil
		case answer == "n" || answer == "no":
			return false, nil
		}
	}
}

func isQuit(line string) bool { return strings.EqualFold(line, "quit") }
