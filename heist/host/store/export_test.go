package store

import (
	"errors"
	"testing"
)

// FailFolderSyncs makes the last step of writing a new file fail, until the test ends.
func FailFolderSyncs(t *testing.T) {
	syncFolder = func(string) error { return errors.New("the disk failed") }
	t.Cleanup(func() { syncFolder = syncDir })
}
