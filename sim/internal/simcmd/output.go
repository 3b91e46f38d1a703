package simcmd

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/heist/heist/words"
	"example.com/heist/sim"
	"example.com/heist/sim/internal/files"
	"example.com/heist/sim/report"
)

// failureFolder gets the records of failed games, unless --records has them.
const failureFolder = "heist-failures"

// Output holds the flags that say where a result goes.
type Output struct {
	json, csv, force      bool
	file, report, records string
}

// Register adds --json, --report, --out and --force to a command.
func (o *Output) Register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&o.json, "json", false, "print JSON in place of the tables")
	flags.StringVar(&o.report, "report", "", "write one self-contained HTML page with plots to this `file`")
	flags.StringVar(&o.file, "out", "", "write the whole run's counts to this `file`, which \"heist merge\" can print again")
	flags.BoolVar(&o.force, "force", false, "let --out and --report replace a file that is not of this run")
}

func (o *Output) registerCSV(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.csv, "csv", false, "print CSV, with a row for each game, in place of the tables")
}

// RegisterPerGame adds --csv and --records to a command that plays games.
func (o *Output) RegisterPerGame(cmd *cobra.Command) {
	o.registerCSV(cmd)
	cmd.Flags().StringVar(&o.records, "records", "", "write a record of each game to this `folder`, for \"heist replay\"")
}

// PerGame returns where the rows and the records go, if anywhere. It hides the
// bar if the rows would break into it.
func (o *Output) PerGame(cmd *cobra.Command, bar *Progress) (rows io.Writer, records string) {
	if o.csv {
		rows = cmd.OutOrStdout()
		bar.hidden = bar.hidden || isTerminal(rows)
	}
	return rows, o.records
}

// Check refuses flags that cannot take the result of a whole run. Call it
// before the work, so that none is lost.
func (o *Output) Check(run string) error {
	if o.file != "" {
		if err := files.CheckWritable(o.file); err != nil {
			return err
		}
		if info, err := os.Stat(o.file); err == nil && info.Size() > 0 && !o.force {
			if there, err := sim.Load(o.file); err != nil || there.Run != run || there.Shard.Count > 1 {
				return suggestForce(fmt.Errorf("%s is in the way, and does not hold this whole run; %w", o.file, sim.ErrOtherRun))
			}
		}
	}
	return o.check(run, sim.Shard{})
}

func (o *Output) check(run string, shard sim.Shard) error {
	if o.json && o.csv {
		return errors.New("--json and --csv both print: choose one, or add --out and then use \"heist merge\" for the other")
	}
	if o.report == "" {
		return nil
	}
	if sameFile(o.report, o.file) {
		return fmt.Errorf("--out and --report are both %s: give each a file of its own", o.file)
	}
	if err := files.CheckWritable(o.report); err != nil || o.force {
		return err
	}
	return suggestForce(report.CheckFree(o.report, run, shard))
}

func sameFile(path, other string) bool {
	a, _ := filepath.Abs(path) // without a working folder, no file can be written either
	b, _ := filepath.Abs(other)
	return path != "" && other != "" && a == b
}

// WriteJSON prints a value as --json does.
func WriteJSON[T any](to io.Writer, value T) error {
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func suggestForce(err error) error {
	if errors.Is(err, sim.ErrOtherRun) {
		return fmt.Errorf("%w: choose another name, or add --force", err)
	}
	return err
}

// Write saves a result to --out, and shows it. It returns an error if any of
// its games failed.
func (o *Output) Write(cmd *cobra.Command, result *sim.Result) error {
	if o.file != "" {
		if err := result.Save(o.file, o.force); err != nil {
			return suggestForce(err)
		}
	}
	return o.show(cmd, result)
}

func (o *Output) show(cmd *cobra.Command, result *sim.Result) (err error) {
	switch stdout := cmd.OutOrStdout(); {
	case o.json:
		err = WriteJSON(stdout, result)
	case !o.csv:
		_, err = io.WriteString(stdout, result.String())
	}
	if o.report != "" {
		err = errors.Join(err, suggestForce(report.Save(o.report, result, o.force)))
	}
	return errors.Join(err, o.tellFailures(result))
}

// tellFailures writes the records that the result has, and says where they are.
func (o *Output) tellFailures(result *sim.Result) error {
	if result.Failed == 0 {
		return nil
	}
	told := []error{fmt.Errorf("%s failed, and did not count", words.Count(result.Failed, "game"))}
	folder := cmp.Or(o.records, failureFolder)
	for _, f := range result.Failures {
		if f.Record == nil {
			told = append(told, fmt.Errorf("  %v", f))
			continue
		}
		path := filepath.Join(folder, f.File)
		told = append(told, fmt.Errorf("  %v\n    heist replay %s", f, path))
		if o.records == "" {
			err := os.MkdirAll(folder, 0o777)
			if err == nil {
				err = files.Write(path, []byte(f.Record.String()))
			}
			told = append(told, err)
		}
	}
	if result.TimedOut > 0 {
		told = append(told, fmt.Errorf("%d of them ran out of time: to try those again, raise --stall, and delete any --out file", result.TimedOut))
	}
	if result.Plan.Games > 1 && len(result.Failures) > 0 {
		told = append(told, fmt.Errorf("to play the first of them alone, use --shard %d/%d", result.Failures[0].Game, result.Plan.Games))
	}
	return errors.Join(told...)
}
