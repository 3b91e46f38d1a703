package robnrun

import "example.com/heist/heist/enum"

//go:generate go run example.com/heist/heist/internal/enumgen

var (
	moveNames   = enum.Of[MoveKind]("move", moveRows[:], func(row moveRow) string { return row.name })
	eventNames  = enum.Of[EventKind]("event", eventRows[:], func(row eventRow) string { return row.name })
	phaseNames  = enum.Of[Phase]("phase", phaseRows[:], func(row phaseRow) string { return row.name })
	colourNames = enum.Of[Colour]("colour", colourRows[:], func(row colourRow) string { return row.name })

	toolNames     = enum.New[Tool]("tool", "none", "dynamite", "ram", "jackhammer", "flashlight", "id-card", "stethoscope", "acid", "bag")
	actNames      = enum.New[Act]("act", "none", "played", "played-turned", "exchanged", "passed")
	quarterNames  = enum.New[Quarter]("quarter", "none", "north-west", "north-east", "south-west", "south-east")
	groupNames    = enum.New[Group]("group", "none", "heavy", "chemicals", "fine")
	questionNames = enum.New[Question]("question", "none", "needed", "at-least", "group", "more")
	wordNames     = enum.New[Word]("word",
		"silent", "dynamite", "ram", "jackhammer", "flashlight", "id-card", "stethoscope", "acid", "heavy", "chemicals", "fine",
		"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "yes", "no", "none", "play", "exchange", "pass",
	)
)
