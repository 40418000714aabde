package staffguide_test

import (
	"testing"

	"headtable/internal/paper"
	"headtable/internal/paper/staffguide"
)

func TestGuideIsOnePage(t *testing.T) {
	for _, size := range []paper.Size{paper.Letter, paper.A4} {
		if pages := staffguide.Page(size).Pages(); pages != 1 {
			t.Errorf("on %v it has %d pages", size, pages)
		}
	}
}
