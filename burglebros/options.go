package burglebros

import "example.com/heist/heist/enum"

// Job is one of the three buildings.
type Job uint8

// The jobs, from the smallest.
const (
	JobOffice Job = iota
	JobBank
	JobFortKnox
)

var jobNames = enum.New[Job]("job", "office", "bank", "fort-knox")

// String returns the job's name.
func (j Job) String() string { return jobNames.String(j) }

// MarshalText writes the job's name.
func (j Job) MarshalText() ([]byte, error) { return jobNames.Marshal(j) }

// UnmarshalText reads a job's name.
func (j *Job) UnmarshalText(text []byte) error { return jobNames.Unmarshal(j, text) }

// Sides says which sides of the character cards a random draw can give.
type Sides uint8

// The choices of sides.
const (
	SidesBasic Sides = iota
	SidesAdvanced
	SidesBoth
)

var sidesNames = enum.New[Sides]("choice of sides", "basic", "advanced", "both")

// String returns the choice's name.
func (s Sides) String() string { return sidesNames.String(s) }

// MarshalText writes the choice's name.
func (s Sides) MarshalText() ([]byte, error) { return sidesNames.Marshal(s) }

// UnmarshalText reads a choice's name.
func (s *Sides) UnmarshalText(text []byte) error { return sidesNames.Unmarshal(s, text) }

// Switch turns a rule on or off, or leaves that to the job.
type Switch uint8

// The settings of a switch.
const (
	SwitchAuto Switch = iota
	SwitchOn
	SwitchOff
)

var switchNames = enum.New[Switch]("setting", "auto", "on", "off")

// String returns the setting's name.
func (s Switch) String() string { return switchNames.String(s) }

// MarshalText writes the setting's name.
func (s Switch) MarshalText() ([]byte, error) { return switchNames.Marshal(s) }

// UnmarshalText reads a setting's name.
func (s *Switch) UnmarshalText(text []byte) error { return switchNames.Unmarshal(s, text) }

// or settles SwitchAuto.
func (s Switch) or(on bool) Switch {
	switch {
	case s != SwitchAuto:
		return s
	case on:
		return SwitchOn
	}
	return SwitchOff
}
