package checkers

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/checkers"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// placeName counts rows from the near edge, and columns from the left.
func placeName(s checkers.Square) string {
	return fmt.Sprintf("row\u00a0%d, column\u00a0%d", s.Row()+1, s.Column()+1)
}

func pieceName(piece checkers.Checker, at checkers.Square) string {
	formats := [...]string{red: "Red piece, %s", white: "White piece, %s"}
	if piece.IsKing {
		formats = [...]string{red: "Red king, %s", white: "White king, %s"}
	}
	return fmt.Sprintf(formats[piece.Seat], placeName(at))
}

func (l *layout) Prompt() string {
	seat := l.Seat()
	isPicked := l.picked() != nil
	switch {
	case len(l.tapped) > 1:
		return l.Says(seat, "Jump again! Tap a gold arrow.", "%s, jump again!")
	case l.mustJump() && isPicked:
		return l.Says(seat, "You must jump. Tap a gold arrow.", "%s must jump. Tap a gold arrow.")
	case l.mustJump():
		return l.Says(seat, "You must jump. Tap a lit piece.", "%s must jump. Tap a lit piece.")
	case isPicked:
		return l.Says(seat, "Now tap a gold arrow.", "%s, tap a gold arrow.")
	case seat == white:
		return fmt.Sprintf("%s, tap a white piece.", l.Name(seat))
	}
	return l.Says(seat, table.YourTurn("Tap a red piece."), "%s, tap a red piece.")
}

// readChoices says where the picked piece can go next.
func (l *layout) readChoices() string {
	say := func(s checkers.Square) string { return fmt.Sprintf("It can go to %s.", placeName(s)) }
	return strings.Join(slice.Map(l.nextSquares(), say), " ")
}

func (l *layout) Tell(event play.Event) table.News {
	path := checkers.PathOf(event.Move)
	switch {
	case path != nil:
		return l.tellMove(event.Seat, path)
	case event.Move == checkers.Crown:
		return table.News{Text: l.Says(event.Seat, "You have a new king!", "%s has a new king.")}
	case event.Move == checkers.SetUp:
		return table.News{Text: "The pieces are set up again.", Sound: device.ShuffleSound}
	case event.IsOutcome:
		return table.News{Text: l.whyOver()}
	}
	return table.News{}
}

// tellMove ends with the short sentence that is shown. The squares of another's move come before it, for those who listen.
func (l *layout) tellMove(seat int, path checkers.Path) table.News {
	news := table.News{Text: l.Says(seat, "You moved.", "%s moved."), Sound: device.CardSound, IsEvident: true}
	if jumps := path.Jumps(); jumps > 0 {
		news = table.News{Text: l.Says(seat, "You took %s.", "%s took %s.", words.Count(jumps, "piece")), Sound: device.PegSound}
	}
	if !l.IsYou(seat) && l.view.Ending == "" {
		news.Text = fmt.Sprintf("From %s, to %s. %s", placeName(path[0]), placeName(path.End()), news.Text)
	}
	return news
}

func (l *layout) whyOver() string {
	loser := l.view.Mover
	switch l.view.Ending {
	case checkers.NoPieces:
		return l.Says(loser, "You have no pieces left.", "%s has no pieces left.")
	case checkers.Blocked:
		return l.Says(loser, "You have no move left.", "%s has no move left.")
	case checkers.Resigned:
		return l.Says(loser, "You gave up this game.", "%s gave up this game.")
	case checkers.Repeated:
		return "The same position came up three times."
	case checkers.NoProgress:
		return fmt.Sprintf("Only kings moved, with no jump, for %d turns.", checkers.QuietMoves)
	}
	return "You both agreed to a draw."
}

func (l *layout) readPieces(seat int) string {
	sentences := []string{l.Says(seat, "You have %s.", "%s has %s.", words.Count(l.view.Count(seat), "piece"))}
	for square := range checkers.AllSquares() {
		if piece, isThere := l.view.At(square); isThere && piece.Seat == seat {
			sentences = append(sentences, pieceName(piece, square)+".")
		}
	}
	return strings.Join(sentences, " ")
}

func (l *layout) ReadHand() string { return l.readPieces(l.Seat()) }

func (l *layout) ReadTable() string {
	var sentences []string
	if hint := l.hinted(); hint != nil {
		sentences = append(sentences, fmt.Sprintf("The hint is from %s, to %s.", placeName(hint[0]), placeName(hint.End())))
	}
	sentences = append(sentences, "Row 1 is the nearest, and column 1 is at the left.", l.readPieces(l.other()))
	if notice := l.notice(); notice != "" {
		sentences = append(sentences, notice+".")
	}
	return strings.Join(sentences, " ")
}
