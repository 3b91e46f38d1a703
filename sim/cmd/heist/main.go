// Heist simulates, plays and serves five heist and chase board games.
// Run "heist help" for its commands; sim/README.md is the manual.
package main

import "example.com/heist/sim/cli"

func main() { cli.Main("heist", cli.Standard()...) }
