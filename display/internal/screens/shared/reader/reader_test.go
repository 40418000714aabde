package reader_test

import (
	"strings"
	"testing"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/must"
)

func TestEveryPartIsTwoTapsAway(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		parts, err := r.Room.Catalog.ByID("gin-rummy").Rules(nil)
		must.Succeed(t, err)
		r.Tap("Learn a game", "Cards", "Gin Rummy", "Full rules")
		for _, part := range parts {
			before := r.Taps
			if r.Find("Contents") >= 0 {
				r.Tap("Contents")
			}
			r.Tap(part.Title)
			if r.Taps > before+2 {
				t.Errorf("%s took %d taps", part.Title, r.Taps-before)
			}
			r.See(part.Title)
		}
	})
}

func TestTextSizeKeepsThePlace(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Learn a game", "Cards", "Hearts", "Full rules", "Contents", "Play", "Next")
	page := r.Text()
	_, words, _ := strings.Cut(page, " of ")
	firstWords := strings.Join(strings.Fields(words)[2:5], " ")
	r.Tap("Text size", "Largest", "Yellow on black", "Done")
	r.See(firstWords)
	must.Equal(t, "the theme", r.Frame.Scene.Theme, scene.Yellow)
	r.Tap("Contents", "Text size", "Regular", "Done")
	r.See(page)
}

func TestIdleReaderIsAskedBeforeGoingHome(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	must.Equal(t, "the only timer of Home at rest", r.Deadline().Sub(r.Clock.Now()), time.Minute)
	r.Tap("Bigger text", "Done", "Learn a game", "Dice", "Pig", "Full rules", "Next")
	page := r.Text()
	r.Wait(5*time.Minute - time.Second)
	r.See(page)
	r.Wait(time.Second)
	r.Tap("Yes, I’m still here")
	r.See(page)
	r.Wait(5 * time.Minute)
	r.Wait(29 * time.Second)
	r.See("Are you still there?")
	r.Wait(time.Second)
	r.See("Big games")
	must.Equal(t, "the text size", r.Look.Size, 0)
}
