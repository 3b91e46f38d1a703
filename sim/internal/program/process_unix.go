//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// isolate gives a program a process group of its own. Ctrl-C then stops the run
// without failing the program's game, and to end a script ends its children too.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
