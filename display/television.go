package display

import (
	"image"

	"headtable/display/internal/gfx/raster"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
)

// television is the state of the second picture, which the whole room reads.
type television struct {
	// painter is nil while it is blank.
	painter *raster.Painter
	// isCurrent means that nothing has happened since it was painted, and isDark that it was painted black for the night.
	isCurrent, isDark bool
}

// measureBoard tells the screens whether there is a television, and has it painted again.
func (l *loop) measureBoard() {
	l.app.TV.Pixels = l.kiosk.Window.BoardSize()
	l.app.TV.Swap = l.kiosk.Window.Swap
	l.television.isCurrent = false
}

// paintBoard comes after the panel, so that it never delays the answer to a tap.
func (l *loop) paintBoard() {
	tv := &l.television
	isNight := l.lightShare() == 0
	if l.app.TV.Pixels == (image.Point{}) || tv.isCurrent && tv.isDark == isNight {
		return
	}
	tv.isCurrent = true
	tv.isDark = isNight
	frame := l.boardFrame()
	if isNight {
		frame.Scene = scene.Scene{Theme: scene.Yellow} // its page is black
	}
	if tv.painter == nil {
		tv.painter = raster.New(frame.Panel)
	}
	if tv.painter.Paint(&frame.Scene, l.kiosk.Window.UpdateBoard) {
		l.kiosk.Window.PresentBoard()
	}
}

func (l *loop) boardFrame() *ui.Frame {
	if l.isInDoubt() {
		return l.doubtBoard()
	}
	return l.app.Board()
}
