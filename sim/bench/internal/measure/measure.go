// Package measure has what the commands that compare speeds share.
package measure

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"
)

// Median returns the middle value, or the lower of the middle two.
func Median(values []float64) float64 {
	return stat.Quantile(0.5, stat.Empirical, slices.Sorted(slices.Values(values)), nil)
}

// MedianRatio divides each round's value by the same round's other, and returns
// the median. A slow spell of the machine then hits both sides of a ratio.
func MedianRatio(values, others []float64) float64 {
	ratios := make([]float64, len(values))
	for round := range ratios {
		ratios[round] = values[round] / others[round]
	}
	return Median(ratios)
}

// Output runs a program in a folder, and returns what it prints.
func Output(dir, name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", filepath.Base(name), err, out, stderr.Bytes())
	}
	return strings.TrimSpace(string(out)), nil
}
