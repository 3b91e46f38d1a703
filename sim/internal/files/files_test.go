package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWriteFollowsALinkAndLeavesNothingElse(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	require.NoError(t, os.WriteFile(filepath.Join(dir, ".target.tmp"), []byte("left by a killed run"), 0o666))
	require.NoError(t, WriteFast(target, []byte("old")))
	if err := os.Symlink(target, link); err != nil {
		t.Skip("no links here:", err)
	}
	require.NoError(t, CheckWritable(link))
	require.NoError(t, Write(link, []byte("new bytes")))

	data, err := Read(target, 3)
	require.NoError(t, err)
	assert.Equal(t, "new", string(data))
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, entries, 2)
}

func TestOnlyPlainFilesAreTouched(t *testing.T) {
	dir := t.TempDir()
	_, err := Read(dir, 1)
	assert.EqualError(t, err, dir+" is not a plain file")
	assert.EqualError(t, Write(dir, nil), dir+" is not a plain file")

	lost := filepath.Join(dir, "no", "file")
	err = CheckWritable(lost)
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorContains(t, err, "cannot write "+lost+": ")
}

func ExampleWrite() {
	dir, _ := os.MkdirTemp("", "files")
	defer func() { _ = os.RemoveAll(dir) }()
	fmt.Println(Write(filepath.Join(dir, "run.json"), []byte("{}")))
	// Output: <nil>
}
