package bench_test

import (
	"testing"

	"example.com/heist/examples/pig"
	"example.com/heist/heist/heisttest"
)

func BenchmarkStep(b *testing.B) {
	b.Run("yardstick", yardstick)
	g, _ := pig.New(pig.Config{})
	b.Run("pig", func(b *testing.B) { heisttest.Benchmark(b, g) })
}
