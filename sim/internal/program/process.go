package program

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	longestAnswer = 64 << 10
	keptStderr    = 300
	// exitWait is how long a program has to end by itself.
	exitWait = time.Second
)

// process is one running program.
type process struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Reader
	stderr lastBytes
	// kill ends the program, and wait returns how it ended.
	kill context.CancelFunc
	wait func() error
}

func startProcess(command []string) (*process, error) {
	ctx, kill := context.WithCancel(context.Background())
	p := &process{cmd: exec.CommandContext(ctx, command[0], command[1:]...), kill: kill}
	p.cmd.Stderr, p.cmd.WaitDelay = &p.stderr, exitWait
	p.wait = sync.OnceValue(p.cmd.Wait)
	isolate(p.cmd)
	stdin, inErr := p.cmd.StdinPipe()
	stdout, outErr := p.cmd.StdoutPipe()
	err := errors.Join(inErr, outErr)
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		kill()
		return nil, fmt.Errorf("the program did not start: %w", err)
	}
	p.stdin, p.stdout = stdin, bufio.NewReaderSize(stdout, longestAnswer)
	return p, nil
}

// ask sends lines, and returns the one line that answers them.
func (p *process) ask(ctx context.Context, lines []byte) ([]byte, error) {
	type reply struct {
		line []byte
		err  error
	}
	replied := make(chan reply, 1)
	go func() {
		_, _ = p.stdin.Write(lines) // if the program has gone, the read says so
		line, err := p.stdout.ReadSlice('\n')
		replied <- reply{bytes.TrimSpace(line), err}
	}()
	select {
	case <-ctx.Done():
		p.kill()
		return nil, ctx.Err()
	case r := <-replied:
		switch {
		case errors.Is(r.err, bufio.ErrBufferFull):
			p.kill()
			return nil, fmt.Errorf("the program's answer has more than %d bytes", longestAnswer)
		case r.err != nil:
			return nil, p.ended()
		}
		return r.line, nil
	}
}

// ended describes a program that closed its output without an answer.
func (p *process) ended() error {
	p.finish(nil)
	cause := "the program ended without an answer"
	if err := p.wait(); err != nil {
		cause += fmt.Sprintf(" (%v)", err)
	}
	if lines := strings.Split(strings.TrimSpace(string(p.stderr.kept)), "\n"); lines[0] != "" {
		cause += ": " + strings.TrimSpace(lines[len(lines)-1])
	}
	return errors.New(cause)
}

// finish sends the last lines, and waits for the program to end, or ends it.
func (p *process) finish(lines []byte) {
	defer p.kill()
	defer time.AfterFunc(exitWait, p.kill).Stop()
	go func() {
		// A program need not read to the end.
		_, _ = p.stdin.Write(lines)
		_ = p.stdin.Close()
	}()
	_ = p.wait() // how it ends cannot change a game that is over
}

// lastBytes is a writer that keeps the end of what it is given.
type lastBytes struct{ kept []byte }

func (l *lastBytes) Write(data []byte) (int, error) {
	l.kept = append(l.kept, data...)
	l.kept = l.kept[max(len(l.kept)-keptStderr, 0):]
	return len(data), nil
}
