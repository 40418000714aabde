package bunco

import "headtable/scorers"

// A Result says which team won a round at one table.
type Result struct {
	Table   scorers.Maybe `json:"table,omitzero" want:"a table, counting from 0"`
	Winners scorers.Maybe `json:"winners,omitzero" want:"a team: 0 or 1"`
}

// A Credit says who rolled a Bunco.
type Credit struct {
	Player scorers.Maybe `json:"bunco,omitzero" want:"a seat, counting from 0"`
}

// A Roll is points for a team at the head table.
type Roll struct {
	Team   scorers.Maybe `json:"team,omitzero" want:"a team: 0 or 1"`
	Points scorers.Maybe `json:"points,omitzero" want:"one whole number"`
}

// A Wipeout costs a team at the head table its points.
type Wipeout struct {
	Team      scorers.Maybe `json:"team,omitzero" want:"a team: 0 or 1"`
	ThreeOnes bool          `json:"wipeout,omitzero"`
}
