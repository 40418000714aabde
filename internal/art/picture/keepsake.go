package picture

// Keepsakes is how many picture cards there are.
const Keepsakes = 12

var keepsakeNames = [Keepsakes]string{"apple", "sailboat", "sunflower", "cat", "teapot", "key", "cardinal", "house", "umbrella", "fish", "star", "bell"}

// Keepsake draws picture card n, from 0, the same size as a [Card].
func Keepsake(n int) *Drawing { return keepsakeCards(n) }

// KeepsakeName returns what picture card n shows, such as "apple".
func KeepsakeName(n int) string { return keepsakeNames[n] }

var keepsakeCards = each(1, CardHeight, func(p pen, n int) {
	p.blankCard(White, cardEdge)
	p.at(0.5, 0.7).fill(Black, lettering(keepsakeNames[n], 0.3, 0.8))
})
