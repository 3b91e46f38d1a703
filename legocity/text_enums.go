package legocity

// String returns the name, such as "train".
func (b Brick) String() string { return bricks.String(b) }

// MarshalText writes the name.
func (b Brick) MarshalText() ([]byte, error) { return bricks.Marshal(b) }

// UnmarshalText reads a name.
func (b *Brick) UnmarshalText(text []byte) error { return bricks.Unmarshal(b, text) }

// String returns the name, such as "arrest".
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText writes the name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventKinds.Unmarshal(k, text) }

// String returns the name, such as "green-blue".
func (f Face) String() string { return faces.String(f) }

// MarshalText writes the name.
func (f Face) MarshalText() ([]byte, error) { return faces.Marshal(f) }

// UnmarshalText reads a name.
func (f *Face) UnmarshalText(text []byte) error { return faces.Unmarshal(f, text) }

// String returns the name, such as "t1".
func (f Figure) String() string { return figures.String(f) }

// MarshalText writes the name.
func (f Figure) MarshalText() ([]byte, error) { return figures.Marshal(f) }

// UnmarshalText reads a name.
func (f *Figure) UnmarshalText(text []byte) error { return figures.Unmarshal(f, text) }

// String returns the name, such as "steal".
func (k MoveKind) String() string { return moveKinds.String(k) }

// MarshalText writes the name.
func (k MoveKind) MarshalText() ([]byte, error) { return moveKinds.Marshal(k) }

// UnmarshalText reads a name.
func (k *MoveKind) UnmarshalText(text []byte) error { return moveKinds.Unmarshal(k, text) }

// String returns the name, such as "alarm".
func (p Phase) String() string { return phases.String(p) }

// MarshalText writes the name.
func (p Phase) MarshalText() ([]byte, error) { return phases.Marshal(p) }

// UnmarshalText reads a name.
func (p *Phase) UnmarshalText(text []byte) error { return phases.Unmarshal(p, text) }
