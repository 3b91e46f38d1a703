package report_test

import (
	"context"
	"fmt"
	"strings"

	"example.com/heist/examples/pig"
	"example.com/heist/sim"
	"example.com/heist/sim/report"
)

func ExampleWrite() {
	plan := sim.Plan{Games: 100, Vary: []sim.Axis{sim.Vary("goal", 10, 20, 50)}}
	result, err := sim.New(pig.New).Run(context.Background(), pig.Config{}, plan, sim.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	var page strings.Builder // or report.Save("pig.html", result, false)
	if err := report.Write(&page, result); err != nil {
		fmt.Println(err)
	}
	fmt.Println(strings.Count(page.String(), "<svg"), "plots")
	// Output: 5 plots
}
