package position

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// Fault is one thing that is wrong with a position.
type Fault struct {
	// Field is the place, by JSON keys: "gangs[1].ducats". It may be empty.
	Field string
	// Reason says what is wrong, and what would be right.
	Reason string
}

// String returns the place and the reason.
func (f Fault) String() string {
	if f.Field == "" {
		return f.Reason
	}
	return f.Field + ": " + f.Reason
}

// Error lists the faults of a position, up to the first 50.
type Error struct {
	Faults []Fault
}

// Error gives each fault, with semicolons between them.
func (e *Error) Error() string {
	texts := make([]string, len(e.Faults))
	for i, fault := range e.Faults {
		texts[i] = fault.String()
	}
	return strings.Join(texts, "; ")
}

const (
	maxFaults = 50
	maxDepth  = 4
	noIndex   = -1
)

// Checker collects the faults of a position. The zero Checker is ready. Until
// it finds a fault it allocates nothing, so Sample can afford it.
//
// Each method's field is a JSON key inside the item that was last entered. An
// empty field means that item itself.
type Checker struct {
	faults []Fault
	path   [maxDepth]segment
	depth  int
}

type segment struct {
	key   string
	index int
}

// Enter goes into an item of a list, until the next Leave. Past four levels,
// the inner ones are left out of a fault's place.
func (c *Checker) Enter(list string, index int) {
	if c.depth < maxDepth {
		c.path[c.depth] = segment{list, index}
	}
	c.depth++
}

// EnterField goes into a field that has fields of its own, until the next Leave.
func (c *Checker) EnterField(key string) { c.Enter(key, noIndex) }

// Leave undoes the last Enter or EnterField.
func (c *Checker) Leave() { c.depth = max(c.depth-1, 0) }

// Failf notes a fault.
func (c *Checker) Failf(field, format string, args ...any) {
	c.fail(field, fmt.Sprintf(format, args...))
}

// Require notes a fault unless ok, and returns ok.
func (c *Checker) Require(ok bool, field, reason string) bool {
	if !ok {
		c.fail(field, reason)
	}
	return ok
}

// Range returns value if it is from low to high. Otherwise it notes a fault
// and returns low, so that loading can go on to find the other faults.
func (c *Checker) Range(field string, value, low, high int) int {
	if value >= low && value <= high {
		return value
	}
	return c.outOfRange(field, value, low, high)
}

func (c *Checker) outOfRange(field string, value, low, high int) int {
	c.Failf(field, "%d is out of range: use %d to %d", value, low, high)
	return low
}

// Seat is Range for a seat at a table of so many.
func (c *Checker) Seat(field string, seat heist.Seat, seats int) heist.Seat {
	return heist.Seat(c.Range(field, int(seat), 0, seats-1))
}

// Length notes a fault unless a list has so many items, and reports whether it has.
func (c *Checker) Length(field string, length, want int) bool {
	if length != want {
		c.Failf(field, "the list has %d, and this game needs %d", length, want)
	}
	return length == want
}

// Format notes a fault unless the position's format is from 1 to newest, and
// reports whether it is.
func (c *Checker) Format(format, newest int) bool {
	return c.Check("format", heist.CheckFormat(format, newest))
}

// Check notes err as a fault, and reports whether it is nil.
func (c *Checker) Check(field string, err error) bool {
	if err != nil {
		c.fail(field, err.Error())
	}
	return err == nil
}

// Failed reports whether a fault has been found. Ask before the checks that
// would only repeat it.
func (c *Checker) Failed() bool { return len(c.faults) > 0 }

// Err returns nil, or an *[Error] with every fault.
func (c *Checker) Err() error {
	if !c.Failed() {
		return nil
	}
	return &Error{Faults: c.faults}
}

func (c *Checker) fail(field, reason string) {
	if len(c.faults) == maxFaults {
		return
	}
	var place []string
	for _, step := range c.path[:min(c.depth, maxDepth)] {
		if step.index == noIndex {
			place = append(place, step.key)
		} else {
			place = append(place, step.key+"["+strconv.Itoa(step.index)+"]")
		}
	}
	if field != "" {
		place = append(place, field)
	}
	c.faults = append(c.faults, Fault{Field: strings.Join(place, "."), Reason: reason})
}
