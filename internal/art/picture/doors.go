package picture

// The pictures on Home's four doors. Each is 5 by 4, and is drawn to lie on felt.
var (
	LearnDoor = once(5, 4, func(p pen) { diceIcon(p.at(0.1, 0.4).scaled(1.6)) })
	PlayDoor  = once(5, 4, func(p pen) { cardsIcon(p.at(0.1, 0.4).scaled(1.6)) })
	ScoreDoor = once(5, 4, func(p pen) { pencilIcon(p.at(0.1, 0.4).scaled(1.6)) })
	EventDoor = once(5, 4, func(p pen) { ballIcon(p.at(0.1, 0.4).scaled(1.6)) })
)
