package ui

import (
	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
	"headtable/internal/text/typeset"
)

// A Frame is a scene being built, with what each of its targets does.
type Frame struct {
	Metrics
	Scene scene.Scene
	// Back and Home are what the top bar's buttons do. They are nil on Home.
	Back, Home func()
	// Repeat says the screen again. It is nil unless the kiosk is talking.
	Repeat func()
	// Typed, if set, takes the characters of a real keyboard that no target has.
	Typed func(rune)
	// Tapped, if set, hears of a tap before it is acted on.
	Tapped func(target int)
	// CutTitle is the title in full, if only part of it could be shown.
	CutTitle string

	actions []func()
	// drags are by the index of their target.
	drags map[int]Drag
}

// NewFrame returns an empty frame.
func NewFrame(m Metrics) *Frame {
	return &Frame{Metrics: m, Scene: scene.Scene{Theme: m.Theme, Items: make([]scene.Item, 0, 96)}}
}

// Tap does what the target with that index does.
func (f *Frame) Tap(target int) {
	if f.Tapped != nil {
		f.Tapped(target)
	}
	f.actions[target]()
}

// Tappable makes a target of whatever draw adds to the frame.
func (f *Frame) Tappable(target scene.Target, do func(), draw func()) {
	target.First = len(f.Scene.Items)
	draw()
	target.End = len(f.Scene.Items)
	f.Scene.Targets = append(f.Scene.Targets, target)
	f.actions = append(f.actions, do)
}

// Unspoken keeps the voice from reading out whatever draw adds, such as a chart of 75 numbers.
func (f *Frame) Unspoken(draw func()) {
	first := len(f.Scene.Items)
	draw()
	for i := first; i < len(f.Scene.Items); i++ {
		f.Scene.Items[i].IsUnspoken = true
	}
}

func (f *Frame) add(item scene.Item) { f.Scene.Items = append(f.Scene.Items, item) }

// Fill draws a box with no edge.
func (f *Frame) Fill(r Rect, radius MM, ink scene.Ink) {
	f.add(scene.Item{Kind: scene.Box, Rect: r, Radius: radius, Ink: ink})
}

// Card draws a rounded box with an edge, which is thick if the box is singled out.
func (f *Frame) Card(r Rect, ink scene.Ink, singled bool) {
	item := scene.Item{Kind: scene.Box, Rect: r, Radius: f.Radius, Stroke: f.Stroke, Ink: ink, Edge: scene.Edge}
	if singled {
		item.Stroke = 2 * f.Stroke
		item.Edge = scene.Body
	}
	f.add(item)
}

// Outline marks a part of a picture that can be tapped. It shows only while that is pressed or focused.
func (f *Frame) Outline(r Rect, words string) {
	f.add(scene.Item{Kind: scene.Outline, Rect: r, Ink: scene.Body, Text: words})
}

// Rule draws a hairline along the top of r.
func (f *Frame) Rule(r Rect) {
	r.H = f.Stroke * 0.7
	f.Fill(r, 0, scene.Rule)
}

// Figure draws a picture as large as fits in the middle of r. Words is its
// text equivalent, or empty if it only decorates.
func (f *Frame) Figure(r Rect, drawing *picture.Drawing, pen scene.Ink, words string) {
	scale := min(r.W/MM(drawing.W), r.H/MM(drawing.H))
	r = r.Middle(MM(drawing.W)*scale, MM(drawing.H)*scale)
	f.add(scene.Item{Kind: scene.Figure, Rect: r, Drawing: drawing, Ink: pen, Text: words})
}

// Line draws a line of wrapped text from the start of its baseline.
func (f *Frame) Line(line typeset.Line, x, baseline, size MM, ink scene.Ink) {
	for _, run := range line.Runs {
		width := MM(run.Face.Width(run.Text)) * scene.Em(size)
		f.add(scene.Item{
			Kind: scene.Text, Rect: Rect{X: x, Y: baseline - size, W: width, H: size},
			Text: run.Text, Face: run.Face, Ink: ink,
		})
		x += width
	}
}
