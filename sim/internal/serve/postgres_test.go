//go:build databases && unix

package serve

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// postgres is a database server of the test's own, on loopback.
type postgres struct {
	programs, dir, password string
	port                    int
	owner                   *syscall.Credential // nil unless the test runs as root, which PostgreSQL will not
	schemas                 int
}

// startPostgres fails the test if there is no PostgreSQL: these tests never skip.
func startPostgres(t *testing.T) *postgres {
	initdb, _ := exec.LookPath("initdb")
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	initdb = cmp.Or(append([]string{initdb}, debian...)...)
	require.NotEmpty(t, initdb, "no PostgreSQL: put initdb on PATH")

	dir, err := os.MkdirTemp("", "heist-postgres") // another user cannot reach into t.TempDir
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	p := &postgres{programs: filepath.Dir(initdb), dir: dir, password: rand.Text(), port: freePort(t)}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "password"), []byte(p.password), 0o644))
	if os.Geteuid() == 0 {
		p.owner = nobody(t)
		require.NoError(t, os.Chown(dir, int(p.owner.Uid), int(p.owner.Gid)))
	}
	p.run(t, "initdb", "--pgdata", "data", "--username", "heist", "--pwfile", "password", "--auth", "scram-sha-256", "--encoding", "UTF8", "--no-locale", "--no-sync")
	p.start(t)
	t.Cleanup(func() { p.crash(t) })
	return p
}

func nobody(t *testing.T) *syscall.Credential {
	account, err := user.Lookup("nobody")
	require.NoError(t, err)
	uid, _ := strconv.Atoi(account.Uid)
	gid, _ := strconv.Atoi(account.Gid)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

func (p *postgres) run(t *testing.T, program string, args ...string) {
	cmd := exec.Command(filepath.Join(p.programs, program), args...)
	cmd.Dir, cmd.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.owner}
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
}

func (p *postgres) start(t *testing.T) {
	p.run(t, "pg_ctl", "start", "--pgdata", "data", "--log", "log", "--wait", "--timeout", "180",
		"--options", fmt.Sprintf("-h 127.0.0.1 -p %d -k ''", p.port))
}

// crash stops the server with no goodbye to its clients, and no checkpoint.
func (p *postgres) crash(t *testing.T) {
	p.run(t, "pg_ctl", "stop", "--pgdata", "data", "--mode", "immediate")
}

func (p *postgres) url(database string) string {
	return fmt.Sprintf("postgres://heist:%s@127.0.0.1:%d/%s?sslmode=disable", p.password, p.port, database)
}

// fresh returns the URL of a schema with nothing in it.
func (p *postgres) fresh(t *testing.T) string {
	p.schemas++
	schema := fmt.Sprint("test", p.schemas)
	_, err := openDB(t, "pgx", p.url("postgres")).ExecContext(t.Context(), "CREATE SCHEMA "+schema)
	require.NoError(t, err)
	return p.url("postgres") + "&search_path=" + schema
}

func openDB(t *testing.T, driver, name string) *sql.DB {
	db, err := sql.Open(driver, name)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() }) // its server may have gone
	return db
}
