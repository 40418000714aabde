package picture

// Faces is how many opponents have a portrait, and You is the number of the player's own.
const (
	Faces = 6
	You   = -1
)

// Face draws a round portrait, 1 by 1: Walter, Nora, Edith, Harold, Rosa or Sam for 0 to 5, or [You].
func Face(n int) *Drawing { return faces(max(You, n%Faces)) }

var faces = each(1, 1, func(p pen, n int) {
	p.fill([]Tone{Gold, Sky, Pink, Lilac, Mint, PaleGold, Wood}[n+1], circle(0.5, 0.5, 0.5))
	p.within(circle(0.5, 0.5, 0.5)).fill(Navy, circle(0.5, 0.4, 0.18), circle(0.5, 1, 0.36))
})
