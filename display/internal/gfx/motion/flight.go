package motion

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"time"

	"headtable/display/internal/gfx/scene"
)

const (
	// A flight takes from briefest to longest, by how far it goes up to farthest.
	briefest          = 200 * time.Millisecond
	longest           = 400 * time.Millisecond
	farthest scene.MM = 150
	// flipTime is the least in which the eye can follow a card that is turned over.
	flipTime = 300 * time.Millisecond

	// spin is how many degrees a die turns as it tumbles, and bounce how much larger it looks at its highest.
	spin   = 450
	bounce = 0.25
)

// A flight is one piece's way from how it lay to how it will lie.
type flight struct {
	from, to scene.Item
	start    time.Time
	lasts    time.Duration
	flips    bool
	// isCutShort is for a card that is drawn shorter where it lands. It travels whole.
	isCutShort bool
	// isNew keeps the piece out of sight until it starts.
	isNew bool
	// isHigh takes it over the pieces that are still.
	isHigh bool
	// stops, unless it is nil, holds where it comes down, from first to last.
	stops []scene.Point
}

func newFlight(from, to scene.Item, start time.Time) *flight {
	f := &flight{from: from, to: to, start: start, lasts: to.Lasts}
	// A card that is drawn with a larger rank where it lands has not been turned over.
	staysFaceUp := from.Drawing.Rank > 0 && to.Drawing.Rank > 0
	f.flips = !to.Tumbles && !staysFaceUp && !showsTheSame(from, to) && tallness(from) == tallness(to)
	f.isCutShort = tallness(to) < tallness(from)
	if f.lasts != 0 {
		return f
	}
	if f.stops = stopsAhead(from, to); f.stops != nil {
		f.isHigh = true
		f.lasts = scene.HopTime * time.Duration(len(f.stops)-1)
		return f
	}
	distance := from.Rect.Center().Distance(to.Rect.Center())
	// A card that only stands up in a hand, or closes a gap there, stays between its neighbors.
	f.isHigh = distance > min(to.Rect.W, to.Rect.H)
	f.lasts = briefest + time.Duration(float64(longest-briefest)*float64(min(1, distance/farthest)))
	if f.flips {
		f.lasts = max(f.lasts, flipTime)
	}
	if to.Tumbles {
		f.lasts = longest
	}
	return f
}

// stopsAhead returns the rest of a piece's route, if it lies at a stop before the last.
func stopsAhead(from, to scene.Item) []scene.Point {
	const near scene.MM = 0.1
	if to.Route == nil {
		return nil
	}
	stops := to.Route.Stops
	at := slices.IndexFunc(stops[:len(stops)-1], func(stop scene.Point) bool { return stop.Distance(from.Rect.Center()) < near })
	if at < 0 {
		return nil
	}
	return stops[at:]
}

// tumbles reports whether the piece is being rolled. A die that is only moved does not spin.
func (f *flight) tumbles() bool { return f.to.Tumbles && (f.isNew || !showsTheSame(f.from, f.to)) }

func showsTheSame(a, b scene.Item) bool {
	return a.Drawing == b.Drawing || reflect.DeepEqual(a.Drawing, b.Drawing)
}

func tallness(item scene.Item) float64 { return item.Drawing.H / item.Drawing.W }

func liesTheSame(a, b scene.Item) bool {
	return a.Rect == b.Rect && a.Angle == b.Angle && showsTheSame(a, b)
}

func (f *flight) isWaiting(now time.Time) bool { return now.Before(f.start) }

func (f *flight) isOver(now time.Time) bool { return !now.Before(f.start.Add(f.lasts)) }

// progress returns the share of its time that has passed.
func (f *flight) progress(now time.Time) float64 {
	return min(1, max(0, float64(now.Sub(f.start))/float64(f.lasts)))
}

// pose returns the piece's place, size, angle and face at a time.
func (f *flight) pose(now time.Time) scene.Item {
	progress := f.progress(now)
	if progress == 0 {
		return f.from
	}
	// It has its last size and angle before it slows to a stop, because a warped sprite is rough when the eye can rest on it.
	const shaping = 0.8
	item := f.to
	if f.flips && progress < 0.5 || f.isCutShort && progress < shaping {
		item.Drawing = f.from.Drawing
	}
	shaped := ease(min(1, progress/shaping))
	turn := math.Remainder(f.to.Angle-f.from.Angle, 360)
	width := between(f.from.Rect.W, f.to.Rect.W, shaped)
	if f.tumbles() {
		shaped = ease(progress)
		turn += spin
		width *= scene.MM(1 + bounce*(1-progress)*math.Abs(math.Sin(2*math.Pi*progress)))
	}
	if shaped < 1 && (turn != 0 || width != f.to.Rect.W || f.flips || f.isCutShort) {
		item.Angle -= turn * (1 - shaped)
		item.Rect.W = width
		item.Rect.H = width * scene.MM(tallness(item))
		item.RestWidth = max(cmp.Or(f.from.RestWidth, f.from.Rect.W), f.to.Rect.W)
	}
	item.Rect = item.Rect.CenteredOn(f.center(progress))
	return item
}

func (f *flight) center(progress float64) scene.Point {
	from := f.from.Rect.Center()
	to := f.to.Rect.Center()
	if f.stops != nil && progress < 1 {
		hop, share := math.Modf(progress * float64(len(f.stops)-1))
		from = f.stops[int(hop)]
		to = f.stops[int(hop)+1]
		progress = share
	}
	return scene.Point{X: between(from.X, to.X, ease(progress)), Y: between(from.Y, to.Y, ease(progress))}
}

// at is pose with the piece narrowed, as far as it is edge on in turning over.
func (f *flight) at(now time.Time) scene.Item {
	item := f.pose(now)
	progress := f.progress(now)
	if f.flips && progress > 0 {
		const edge = 0.04 // of its width
		item.RestWidth = cmp.Or(item.RestWidth, item.Rect.W)
		item.Rect = item.Rect.Middle(item.Rect.W*scene.MM(max(edge, math.Abs(math.Cos(math.Pi*progress)))), item.Rect.H)
	}
	return item
}

// ease starts briskly, so that a tap is seen to work at once, and slows to a stop.
func ease(progress float64) float64 { return math.Sin(progress * math.Pi / 2) }

func between(from, to scene.MM, share float64) scene.MM { return from + (to-from)*scene.MM(share) }
