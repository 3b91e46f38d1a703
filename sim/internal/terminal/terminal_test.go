package terminal_test

import (
	"fmt"

	"example.com/heist/sim/internal/terminal"
)

func ExampleSafe() {
	fmt.Println(terminal.Safe("Café\x1b[2J\r\u009b\u202e\nend"))
	// Output:
	// Café\x1b[2J\r\u009b\u202e
	// end
}
