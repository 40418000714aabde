//go:build drm

package console

import (
	"image"
	"log/slog"

	"headtable/display/window/internal/canvas"
	"headtable/display/window/internal/kms"
	"headtable/input/libinput"
	"headtable/internal/machine/monitors"
)

// A screen is an output that can show a mouse's pointer. It implements [canvas.Surface].
type screen struct {
	*kms.Output
	console *Console

	pointer libinput.Pointer
	// underPointer is where the latest picture had the pointer, if anywhere.
	underPointer image.Rectangle
	// failing means that the latest picture could not be shown, which is logged only once.
	failing bool
}

// OpenPanel takes over a screen for the kiosk.
func (c *Console) OpenPanel(o monitors.Monitor) (canvas.Surface, error) {
	panel, err := c.open(o, (*kms.Card).OpenPanel)
	if err != nil {
		return nil, err
	}
	c.panel = panel
	c.setPixels(panel.Buffer().Size)
	return panel, nil
}

// OpenBoard takes over a screen for the board.
func (c *Console) OpenBoard(o monitors.Monitor) (canvas.Surface, error) {
	board, err := c.open(o, (*kms.Card).OpenBoard)
	if err != nil {
		return nil, err
	}
	return board, nil
}

func (c *Console) open(o monitors.Monitor, openOutput func(*kms.Card, string) (*kms.Output, error)) (*screen, error) {
	if c.cards[o.Card] == nil {
		card, err := kms.OpenCard(o.Card)
		if err != nil {
			return nil, err
		}
		c.cards[o.Card] = card
	}
	output, err := openOutput(c.cards[o.Card], o.Name)
	if err != nil {
		c.closeIdleCards()
		return nil, err
	}
	return &screen{Output: output, console: c}, nil
}

// closeIdleCards also drops a card that has gone, so that it is opened afresh if it comes back.
func (c *Console) closeIdleCards() {
	for name, card := range c.cards {
		if !card.InUse() {
			card.Close()
			delete(c.cards, name)
		}
	}
}

func (s *screen) Show(areas []image.Rectangle) {
	areas = append(areas, s.underPointer)
	s.underPointer = image.Rectangle{}
	if s.pointer.Shown {
		buffer := s.Buffer()
		center := image.Pt(int(s.pointer.X*float64(buffer.Size.X)), int(s.pointer.Y*float64(buffer.Size.Y)))
		area, erase := buffer.DrawPointer(center)
		defer erase()
		s.underPointer = area
		areas = append(areas, area)
	}
	err := s.Output.Show(areas)
	if err != nil && !s.failing {
		slog.Warn("the picture could not be shown", "error", err)
	}
	s.failing = err != nil
}

func (s *screen) movePointer(to libinput.Pointer) {
	shows := s.pointer.Shown || to.Shown
	hasMoved := to != s.pointer
	s.pointer = to
	if shows && hasMoved {
		s.Show(nil)
	}
}

func (s *screen) Close() {
	if s.console.panel == s {
		s.console.panel = nil
	}
	s.Output.Close()
	s.console.closeIdleCards()
}
