package screens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"headtable/display/internal/rig"
)

// BenchmarkTapToScene times a tap and the scene that follows it, over a random
// walk of the kiosk. Saving is left out: it is done off the loop.
func BenchmarkTapToScene(b *testing.B) {
	for _, panel := range []rig.Panel{small, large} {
		b.Run(panel.String(), func(b *testing.B) {
			r, random := rig.New(b, panel, 0), rand.New(rand.NewPCG(7, 8))
			r.Import(awkwardGames()...)
			var all []time.Duration
			byScreen := map[string][]time.Duration{}
			for range 30_000 {
				target, began := random.IntN(len(r.Frame.Scene.Targets)), time.Now()
				r.Frame.Tap(target)
				r.View(panel.Panel)
				took, screen := time.Since(began), fmt.Sprintf("%T", r.Top())
				all, byScreen[screen] = append(all, took), append(byScreen[screen], took)
				r.Settle()
			}
			worst := time.Duration(0)
			for _, times := range byScreen {
				if len(times) >= 100 {
					worst = max(worst, percentile(times, 99))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(all, 50).Seconds()*1000, "p50-ms")
			b.ReportMetric(percentile(all, 99).Seconds()*1000, "p99-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-screen-p99-ms")
		})
	}
}

func percentile(times []time.Duration, p int) time.Duration {
	slices.Sort(times)
	return times[len(times)*p/100]
}
