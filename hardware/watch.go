package hardware

import (
	"context"
	"errors"

	"headtable/hardware/buttons"
	"headtable/input"
	"headtable/internal/room/config"
	"headtable/internal/slice"
)

// Watch reads the buttons until the context ends.
func (w *Wiring) Watch(ctx context.Context, wired config.Buttons) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.watching = ctx
	w.settings.Buttons = wired
	w.watchButtons()
}

// A button is one of the five.
type button struct {
	device string
	pin    *int
	key    rune
}

func (w *Wiring) buttons() []button {
	wired := w.settings.Buttons
	return []button{
		{"The Bell button", wired.Bell, input.KeyBell}, {"The Back button", wired.Back, input.KeyBack},
		{"The Previous button", wired.Previous, input.KeyPrevious}, {"The Next button", wired.Next, input.KeyNext},
		{"The Select button", wired.Select, input.KeySelect},
	}
}

// buttonOn returns the button that a pin has now, if any. A pin stays watched once its button is unwired.
func (w *Wiring) buttonOn(pin int) (button, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slice.Find(w.buttons(), func(b button) bool { return b.pin != nil && *b.pin == pin })
}

func (w *Wiring) watchButtons() {
	if w.watching == nil || w.chip == nil {
		return
	}
	for _, b := range w.buttons() {
		if b.pin != nil && !w.watched[*b.pin] {
			w.watch(w.watching, b.device, *b.pin)
		}
	}
}

func (w *Wiring) watch(ctx context.Context, device string, number int) {
	pin, err := w.chip.Input(number)
	if err != nil {
		w.trouble(device, device+" is not working", err)
		return
	}
	w.watched[number] = true
	pressed := func() {
		if b, wired := w.buttonOn(number); b.key == input.KeyBell {
			w.PressBell()
		} else if wired {
			w.report(input.Event{Kind: input.KeyPress, Key: b.key})
		}
	}
	stuck := func(stuck bool) {
		if _, wired := w.buttonOn(number); stuck && wired {
			w.trouble(device, device+" is stuck down", errors.New("free it, or check its wire"))
		} else {
			w.mended(device)
		}
	}
	go func() {
		// Watching ends only when the kiosk stops or this goroutine panics.
		defer w.Close()
		buttons.Watch(ctx, pin, pressed, stuck)
	}()
}
