package euchre

import (
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/text/words"
)

func (g *game) Table(play.Picks) play.Table {
	hand := piece.Cards(g.hands[play.You]...)
	t := play.Table{Hand: play.Spots(hand, play.ToWait)}
	switch g.phase {
	case firstRound:
		t.Middle = []play.Pile{{Label: "Turned up", Pieces: piece.Cards(g.upcard)}}
		t.Prompt = "Do you want " + piece.SuitName(g.upcard.Suit) + " as trumps?"
		t.Actions = []play.Action{{Label: "Pick it up", Move: g.Legal()[1]}, {Label: "Pass", Move: g.Legal()[0]}}
	case secondRound:
		t.Prompt = "You may name another suit."
		for _, call := range g.Legal()[1:] {
			t.Actions = append(t.Actions, play.Action{Label: words.Capital(piece.SuitName(byte(call.N))), Move: call})
		}
		t.Actions = append(t.Actions, play.Action{Label: "Pass", Move: g.Legal()[0]})
	case choosingCompany:
		t.Prompt = "Will you play without your partner?"
		t.Actions = []play.Action{{Label: "Go alone", Move: play.Move{Verb: aloneVerb}}, {Label: "With North", Move: play.Move{Verb: togetherVerb}}}
	case burying:
		t.Prompt = "You take the " + g.upcard.String() + ". Tap a card to put away."
		t.Hand = play.Spots(hand, play.To(buryVerb))
	case playing, trickIsOver:
		return g.trickTable()
	default:
		return play.Table{Actions: play.GoOn("Next hand")}
	}
	return t
}

func (g *game) trickTable() play.Table {
	t := play.Table{Prompt: "Tap a card."}
	t.Middle = append(g.trick.Piles(g.ranking, g.order()), play.Pile{Label: "Trumps", Suit: g.ranking.Trump})
	if slices.Contains(g.order(), play.You) {
		t.Hand = play.Spots(piece.Cards(g.hands[play.You]...), play.To(playVerb))
	}
	if g.phase == trickIsOver {
		t.Prompt = ""
		t.Actions = play.GoOn("Next")
	}
	return t
}
