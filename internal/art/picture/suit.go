package picture

import "headtable/internal/piece"

// noTrump stands among the suits for a contract that has none.
const noTrump = 'N'

// signs are a unit high, about the origin.
var signs = map[byte]Path{
	'H': symmetric("M 0 -.25 C .06 -.55 .48 -.56 .48 -.19 C .48 .06 .14 .25 0 .5"),
	'D': symmetric("M 0 -.52 Q .17 -.23 .41 0 Q .17 .23 0 .52"),
	'S': symmetric("M 0 -.52 C .13 -.28 .45 -.14 .45 .1 C .45 .36 .14 .39 .04 .19 Q .06 .4 .19 .5"),
	'C': symmetric("M 0 -.5 C .24 -.5 .3 -.24 .12 -.08 C .3 -.19 .5 -.09 .5 .11 C .5 .38 .14 .42 .04 .16 Q .06 .4 .19 .5"),
}

func suitTone(suit byte) Tone {
	if piece.IsRed(suit) {
		return Red
	}
	return Black
}

// suit draws a suit's sign one unit across, about the origin.
func (p pen) suit(suit byte) { p.fill(suitTone(suit), signs[suit]) }

// Suit draws a suit's sign on a white tile, 1 by 1. For 'N' it draws the sign for no trump.
func Suit(suit byte) *Drawing { return suitTiles(suit) }

var suitTiles = each(1, 1, func(p pen, suit byte) {
	p.plate(White, 0, 0, 1, 1, 0.15, 0.03)
	if suit == noTrump {
		p.fill(Black, ring(0.5, 0.5, 0.3, 0.08), stroke(0.08, 0.29, 0.71, 0.71, 0.29))
		return
	}
	p.at(0.5, 0.5).scaled(0.7).suit(suit)
})
