package heist

import (
	"bytes"
	"encoding/json"
	"strings"
)

// cursor steps through JSON that is known to be valid.
type cursor struct {
	data []byte
	at   int
}

// peek returns the first byte of the next value or closing bracket.
func (c *cursor) peek() byte {
	for strings.IndexByte(" \t\r\n,:", c.data[c.at]) >= 0 {
		c.at++
	}
	return c.data[c.at]
}

// enter steps into a list or an object.
func (c *cursor) enter() {
	c.peek()
	c.at++
}

// more reports whether the list or object goes on, and steps out of it if not.
func (c *cursor) more() bool {
	if b := c.peek(); b != ']' && b != '}' {
		return true
	}
	c.at++
	return false
}

// next returns the whole of the next value, or the next key in its quotes.
func (c *cursor) next() []byte {
	first := c.peek()
	start := c.at
	switch first {
	case '[', '{':
		for c.enter(); c.more(); {
			c.next()
		}
	case '"':
		for c.at++; c.data[c.at] != '"'; c.at++ {
			if c.data[c.at] == '\\' {
				c.at++
			}
		}
		c.at++
	default:
		for c.at < len(c.data) && strings.IndexByte(" \t\r\n,]}", c.data[c.at]) < 0 {
			c.at++
		}
	}
	return c.data[start:c.at]
}

// unquote returns the text of a valid JSON string.
func unquote(quoted []byte) (text string) {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	_ = json.Unmarshal(quoted, &text) // it is valid
	return text
}
