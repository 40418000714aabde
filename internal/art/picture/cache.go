package picture

import "sync"

// A cache makes each drawing once, so that a painter can tell by the pointer that it has not changed.
type cache[Key comparable] struct{ drawings sync.Map }

func (c *cache[Key]) get(key Key, draw func() *Drawing) *Drawing {
	drawing, isKnown := c.drawings.Load(key)
	if !isKnown {
		drawing, _ = c.drawings.LoadOrStore(key, draw())
	}
	return drawing.(*Drawing)
}

// drawn returns a new drawing, w by h.
func drawn(w, h float64, draw func(pen)) *Drawing {
	p := newDrawing(w, h)
	draw(p)
	return p.drawing
}

// once returns a function that makes a drawing when it is first needed, and keeps it.
func once(w, h float64, draw func(pen)) func() *Drawing {
	return sync.OnceValue(func() *Drawing { return drawn(w, h, draw) })
}

// each is [once] for a family of drawings of one size.
func each[Key comparable](w, h float64, draw func(pen, Key)) func(Key) *Drawing {
	var family cache[Key]
	return func(key Key) *Drawing {
		return family.get(key, func() *Drawing {
			return drawn(w, h, func(p pen) { draw(p, key) })
		})
	}
}
