package kms

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"headtable/internal/testing/must"
)

func TestBestModeIsProgressiveAtSixtyHertzAndNotTooLarge(t *testing.T) {
	for name, test := range map[string]struct{ listed, want string }{
		"a gaming monitor":          {"1920x1080p144 1920x1080p120 1920x1080p60 1920x1080p50 1280x720p60", "1920x1080p60"},
		"a 4K television":           {"3840x2160p30 4096x2160p24 1920x1080p120 1920x1080i60 1920x1080p60 1920x1080p24", "1920x1080p60"},
		"a 4K monitor":              {"3840x2160p60 2560x1440p60 1920x1200p60 1920x1080p60", "1920x1080p60"},
		"an old television":         {"1920x1080i60 1920x1080i50 1280x720p60 720x480p60", "1280x720p60"},
		"a small panel that lies":   {"1024x600p59 1920x1080p60 1280x720p60", "1024x600p59"},
		"the upright 10-inch panel": {"1200x1920p60", "1200x1920p60"},
		"a 16:10 monitor":           {"2560x1600p60 1920x1200p75 1920x1200p60 1920x1080p60", "1920x1200p60"},
		"a tablet with one mode":    {"2736x1824p60", "2736x1824p60"},
	} {
		listed := strings.Fields(test.listed)
		modes := make([]mode, len(listed))
		for i, text := range listed {
			var scan rune
			m := &modes[i]
			_, err := fmt.Sscanf(text, "%dx%d", &m.size.X, &m.size.Y)
			must.Succeed(t, err)
			_, err = fmt.Sscanf(text[strings.IndexAny(text, "pi"):], "%c%d", &scan, &m.hertz)
			must.Succeed(t, err)
			m.interlaced = scan == 'i'
		}
		must.Equal(t, name, listed[bestMode(modes, image.Pt(1920, 1200))], test.want)
	}
}
