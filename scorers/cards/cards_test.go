package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testscore"
	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/cards"
)

func parseCards(tb testing.TB, text string) (hand []piece.Card) {
	tb.Helper()
	for word := range strings.FieldsSeq(text) {
		card, err := piece.ParseCard(word)
		must.Succeed(tb, err)
		hand = append(hand, card)
	}
	return hand
}

func TestHearts(t *testing.T) {
	const moon = `{"points":[26,0,0,0]}`
	testscore.Try(t, "hearts", testscore.Trials{
		"no moon":           {4, nil, `{"points":[0,9,16,1]}`, "[0 9 16 1]"},
		"25":                {4, nil, `{"points":[0,9,15,1]}`, "these add up to 25. A hand of Hearts has 26 points"},
		"no queen":          {4, nil, `{"points":[7,7,6,6]}`, "queen of spades"},
		"moon":              {4, nil, moon, "[0 26 26 26]"},
		"moon of three":     {3, nil, `{"points":[0,26,0]}`, "[26 0 26]"},
		"moon taken off":    {4, scorers.Rules{"moon": "subtract"}, moon, "[-26 0 0 0]"},
		"the shooter loses": {4, nil, testscore.Adjust(60, 80, 0, 50) + moon, "[60 106 26 76] won [2]"},
		"moon and jack":     {4, scorers.Rules{"jack_of_diamonds": true}, `{"points":[26,0,0,0],"jack":1}`, "[0 16 26 26]"},
		"jack missing":      {4, scorers.Rules{"jack_of_diamonds": true}, moon, `"jack" must be a seat`},
		"lowest wins":       {4, nil, testscore.Adjust(85, 31, 61, 83) + `{"points":[16,9,1,0]}`, "[101 40 62 83] won [1]"},
		"exactly 100, tied": {4, nil, testscore.Adjust(87, 0, 0, 0) + `{"points":[13,13,0,0]}`, "[100 13 0 0] won [2 3]"},
		"play on":           {4, scorers.Rules{"ties": "play-on"}, testscore.Adjust(87, 0, 0, 0) + `{"points":[13,13,0,0]}`, "[100 13 0 0]"},
	})
	for players, want := range map[int]string{3: "left right passing left", 4: "left right across passing"} {
		var got []string
		for hands := range 4 {
			hand := `{"points":[13,13,0` + strings.Repeat(",0", players-3) + "]}"
			hint := testscore.Replay(t, "hearts", players, nil, testscore.Entries(t, "hearts", strings.Repeat(hand, hands))...).Status().Hint
			got = append(got, hint[strings.LastIndex(hint, " ")+1:])
		}
		must.Equal(t, fmt.Sprint("the passes of ", players), strings.Join(got, " "), want)
	}
}

func TestSpades(t *testing.T) {
	const (
		failedNil = `{"bids":[0,4,4,4],"tricks":[2,4,3,4]}`
		sevenBags = `{"bids":[1,2,1,2],"tricks":[9,2,0,2]}`
		nineBags  = `{"bids":[1,1,1,1],"tricks":[11,1,0,1]}`
	)
	testscore.Try(t, "spades", testscore.Trials{
		"failed nil":        {4, nil, failedNil, "[-138 80]"},
		"its tricks count":  {4, scorers.Rules{"failed_nil": "count"}, failedNil, "[-59 80]"},
		"or are ignored":    {4, scorers.Rules{"failed_nil": "ignore"}, failedNil, "[-140 80]"},
		"bags carry over":   {4, nil, sevenBags + testscore.Adjust(310, 0) + `{"bids":[3,2,2,2],"tricks":[5,2,4,2]}`, "[291 80]"},
		"two penalties":     {4, nil, nineBags + testscore.Adjust(-29, 0) + `{"bids":[1,1,0,1],"tricks":[13,0,0,0]}` + testscore.Adjust(-100, 0), "[-178 0]"},
		"no bag penalty":    {4, scorers.Rules{"bag_penalty": false}, nineBags + nineBags, "[58 40]"},
		"both nil":          {4, nil, `{"bids":[0,5,0,5],"tricks":[0,5,3,5]}`, "[3 100]"},
		"blind nil":         {4, scorers.Rules{"blind_nil": true}, `{"bids":[0,5,3,5],"blind":[0],"tricks":[0,5,3,5]}`, "[230 100]"},
		"blind not allowed": {4, nil, `{"bids":[0,5,3,5],"blind":[0]}`, "not in this game’s house rules"},
		"bids, then tricks": {4, nil, `{"bids":[3,4,0,5]}{"tricks":[4,4,0,5]}`, "[131 90]"},
		"12 tricks":         {4, nil, `{"bids":[3,3,3,3],"tricks":[3,3,3,3]}`, "This hand has 13 tricks"},
		"both pass 500":     {4, nil, testscore.Adjust(450, 450) + `{"bids":[3,3,3,4],"tricks":[3,3,3,4]}`, "[510 520] won [1]"},
		"level at 500":      {4, nil, testscore.Adjust(460, 450) + `{"bids":[3,3,3,4],"tricks":[3,3,3,4]}`, "[520 520]"},
		"−500":              {4, nil, testscore.Adjust(-500, 0), "[-500 0]"},
		"−500 loses":        {4, scorers.Rules{"lose_at_minus_500": true}, testscore.Adjust(-500, 0), "[-500 0] won [1]"},
	})
	m := testscore.Replay(t, "spades", 4, nil, testscore.Entries(t, "spades", `{"bids":[3,3,2,3],"tricks":[4,3,3,3]}`)...)
	if got := m.Lines[0].Working(); !strings.HasPrefix(got, "Ann & Cy get 50 for the bid and 2 for bags.") {
		t.Error(got)
	}
}

func TestOhHell(t *testing.T) {
	const hand = `{"bids":[2,0,1],"tricks":[2,0,3]}`
	testscore.Try(t, "oh-hell", testscore.Trials{
		"exact or nothing": {3, scorers.Rules{"start_cards": 5}, hand, "[12 10 0]"},
		"a trick off":      {3, scorers.Rules{"start_cards": 5, "miss": "minus"}, hand, "[12 10 -2]"},
		"a trick won":      {3, scorers.Rules{"start_cards": 5, "miss": "tricks"}, hand, "[12 10 3]"},
		"barred bid":       {3, scorers.Rules{"start_cards": 1}, `{"bids":[0,0,1]}`, "Cy deals, and may not bid 1"},
		"the deal moves":   {3, scorers.Rules{"start_cards": 5}, hand + `{"bids":[2,1,1]}`, "Ann deals, and may not bid 2"},
		"no bar":           {3, scorers.Rules{"start_cards": 1, "dealer_restriction": false}, `{"bids":[0,0,1],"tricks":[0,0,1]}`, "[10 10 11] won [2]"},
		"too few tricks":   {3, nil, hand, "This hand has 10 tricks"},
	})
	for players, want := range map[int]int{3: 10, 5: 10, 6: 8, 7: 7} {
		must.Equal(t, fmt.Sprint("the first cards for ", players), testscore.Replay(t, "oh-hell", players, nil).Status().Cards, want)
	}
	if _, err := (scorers.Setup{Scorer: all.Lookup("oh-hell"), Players: testscore.Names[:6], Rules: scorers.Rules{"start_cards": 9}}).Resolve(); err == nil {
		t.Error("six players were dealt nine cards each")
	}
	var entries []scorers.Entry
	for m := testscore.Replay(t, "oh-hell", 3, scorers.Rules{"up_and_down": true}); !m.Finished; m = testscore.Replay(t, "oh-hell", 3, m.Rules, entries...) {
		entries = append(entries, cards.BidHand{Bids: scorers.Numbers{0, 0, 0}, Tricks: scorers.Numbers{m.Status().Cards, 0, 0}})
	}
	if len(entries) != 19 || entries[9].(cards.BidHand).Tricks[0] != 10 {
		t.Errorf("up and down took %d hands", len(entries))
	}
}

func TestEuchre(t *testing.T) {
	testscore.Try(t, "euchre", testscore.Trials{
		"made":             {4, nil, `{"makers":0,"tricks":3}{"makers":0,"tricks":4,"alone":true}`, "[2 0]"},
		"march":            {4, nil, `{"makers":1,"tricks":5}`, "[0 2]"},
		"alone, past ten":  {4, nil, testscore.Adjust(9, 0) + `{"makers":0,"tricks":5,"alone":true}`, "[13 0] won [0]"},
		"euchred alone":    {4, nil, `{"makers":0,"tricks":2,"alone":true}`, "[0 2]"},
		"lone defender":    {4, scorers.Rules{"defend_alone": true}, `{"makers":0,"tricks":0,"defended_alone":true}`, "[0 4]"},
		"thrown in":        {4, nil, `{"draw":true}`, "[0 0]"},
		"six tricks":       {4, nil, `{"makers":0,"tricks":6}`, "from 0 to 5"},
		"a seat, not team": {4, nil, `{"makers":2,"tricks":3}`, "must be a team"},
	})
}

func TestGin(t *testing.T) {
	const bonuses = " Bonuses: 100 for the game, and 20 for each hand won."
	testscore.Try(t, "gin-rummy", testscore.Trials{
		"ten may knock":    {2, nil, testscore.Knock(0, 10, 17), "[7 0]"},
		"eleven may not":   {2, nil, testscore.Knock(0, 11, 17), "Ann cannot knock with 11"},
		"equal deadwood":   {2, nil, testscore.Knock(0, 5, 5), "[0 10]"},
		"gin against 0":    {2, nil, testscore.Knock(1, 0, 0), "[0 20]"},
		"newer bonuses":    {2, scorers.Rules{"gin_bonus": 25, "undercut_bonus": 25}, testscore.Knock(0, 0, 3) + testscore.Knock(0, 5, 4), "[28 26]"},
		"undercut to win":  {2, nil, testscore.Knock(0, 1, 61) + testscore.Knock(1, 96, 1) + testscore.Knock(0, 8, 5), "[80 248] won [1]" + bonuses},
		"shutout":          {2, nil, `{"draw":true}` + testscore.Knock(0, 0, 90), "[330 0] won [0] Bonuses: 200 for a shutout, and 20 for each hand won."},
		"hands doubled":    {2, scorers.Rules{"shutout": "hands"}, testscore.Knock(0, 0, 90), "[340 0] won [0] Bonuses: 210 for a shutout, and 20 for each hand won."},
		"loser has more":   {2, nil, strings.Repeat(testscore.Knock(1, 15, 1), 6) + testscore.Knock(1, 16, 1) + testscore.Knock(0, 0, 80), "[220 239] won [0]" + bonuses},
		"big gin":          {2, scorers.Rules{"big_gin": true}, `{"knocker":0,"deadwood":[0,4],"big_gin":true}`, "[35 0]"},
		"an ace means gin": {2, scorers.Rules{"oklahoma": true}, `{"knocker":0,"deadwood":[1,4],"upcard":1}`, "The most is 0"},
	})
	for _, test := range []struct {
		hand, knocker string
		want          int
	}{
		{"2C 3C 4C 8S 8D 8C 7H KS 6D AH", "4H 5H 6H 9S 9D 9C JD QD KD 5S", 17},
		{"7H 8H 9H TH 8S 8D 3H 2H KS AC", "4H 5H 6H 9S 9D 9C JD QD KD 5S", 21}, // chains below, and adds to a set
		{"7H 7S 7D 7C 8H KS KC KH 2C 2D", "4H 5H 6H 9S 9D 9C JD QD KD 5S", 4},  // breaks up four 7s
		{"2C 3C 4C 8S 8D 8C 7H KS 6D AH", "4H 5H 6H 9S 9D 9C TD JD QD KD", 24}, // none on gin
		{"4H 5H 6H 9S 9D 9C JD QD KD 5S KC", "", 5},
	} {
		if got, err := cards.CountGin(parseCards(t, test.hand), parseCards(t, test.knocker)); err != nil || got.Points != test.want {
			t.Errorf("%s: %+v, %v; want %d", test.hand, got, err, test.want)
		}
	}
}

func TestCribbage(t *testing.T) {
	testscore.Try(t, "cribbage", testscore.Trials{
		"29":           {2, nil, `{"player":0,"hand":["5S","5C","5D","JH"],"starter":"5H"}`, "[29 0]"},
		"nothing":      {2, nil, `{"player":0,"hand":["2H","4H","6H","8S"],"starter":"QH"}`, "[0 0]"},
		"a card twice": {2, nil, `{"player":0,"hand":["2H","4H","6H","8S"],"starter":"2H"}`, "the 2 of hearts is there twice"},
		"19":           {2, nil, testscore.Turns(0, 19), "no hand of Cribbage scores 19"},
		"30":           {2, nil, testscore.Turns(0, 30), "no hand of Cribbage scores 30"},
		"a skunk":      {2, nil, testscore.Adjust(119, 90) + testscore.Turns(0, 2), "[121 90] won [0] A skunk!"},
		"a plain win":  {2, nil, testscore.Adjust(119, 91) + testscore.Turns(0, 2), "[121 91] won [0]"},
		"double skunk": {2, scorers.Rules{"double_skunk": true}, testscore.Adjust(121, 60), "[121 60] won [0] A double skunk!"},
		"club points":  {2, scorers.Rules{"skunk": "club"}, testscore.Adjust(121, 61), "[121 61] won [0] A skunk! It counts as 3 points."},
		"ends at once": {2, scorers.Rules{"target": 61}, testscore.Adjust(60, 60) + testscore.Turns(0, 1, 1, 8), "already over"},
	})
	got, _ := cards.CountCribbage(parseCards(t, "7H 8C 8D 2S"), parseCards(t, "KS")[0], false)
	must.Equal(t, "the count", got.Summary, "Fifteen two, fifteen four, and a pair is six.")
	for played, want := range map[string]int{"KS 9H 4D 5C 3S": 5, "7S 8H": 2, "7S 8H 8D 6C": 0, "KS QH": 0, "KS KH 9D 2C": 2, "5S 5H 5D": 8} {
		if got, err := cards.CountPegging(parseCards(t, played)); err != nil || got.Points != want {
			t.Errorf("%s: %+v, %v; want %d", played, got, err, want)
		}
	}
}

func TestSixPlayCribbageInPairs(t *testing.T) {
	cribbage := all.Lookup("cribbage")
	setup := scorers.Setup{Scorer: cribbage, Players: testscore.Names[:6], Teams: cribbage.UsualTeams(6)}
	m, err := scorers.Replay(setup, testscore.Entries(t, "cribbage", `{"player":4,"points":8} {"player":1,"points":2}`))
	if err != nil || testscore.Outcome(m) != "[0 10 0]" {
		t.Error(m, err)
	}
}

func TestCardsLeft(t *testing.T) {
	testscore.Try(t, "rummy", testscore.Trials{
		"collects":     {3, nil, `{"out":0,"left":[0,18,14]}`, "[32 0 0]"},
		"doubled":      {2, scorers.Rules{"double_one_turn": true}, `{"out":1,"left":[50,0],"one_turn":true}`, "[0 100] won [1]"},
		"void":         {2, nil, `{"out":null,"left":[5,9]}`, "[0 0]"},
		"out, holding": {2, nil, `{"out":0,"left":[3,9]}`, "Ann went out, so has nothing left"},
		"two empty":    {3, nil, `{"out":0,"left":[0,0,9]}`, "Bob did not go out"},
	})
	testscore.Try(t, "crazy-eights", testscore.Trials{
		"blocked":     {3, nil, `{"out":null,"left":[4,9,12]}`, "[13 0 0]"},
		"tied lowest": {3, nil, `{"out":null,"left":[4,4,12]}`, "[0 0 0]"},
	})
	testscore.Try(t, "kings-in-the-corner", testscore.Trials{
		"five hands": {2, nil, strings.Repeat(`{"out":0,"left":[0,12]}`, 5), "[0 60] won [0]"},
		"a limit":    {2, scorers.Rules{"target": 25}, strings.Repeat(`{"out":0,"left":[0,13]}`, 2), "[0 26] won [0]"},
	})
	for game, want := range map[string]int{"rummy": 29, "crazy-eights": 71, "kings-in-the-corner": 13} {
		must.Equal(t, game, cards.CostOf(game, []int{1, 8, 11, 13}), want)
	}
}

func TestCanastaAndHandAndFoot(t *testing.T) {
	pairs := scorers.Deal(4, 2)
	out := `"mixed":1,"melded":100,"out":1`
	testscore.TryTables(t, testscore.Tables{
		"all four red 3s":    {"canasta", pairs, 4, nil, testscore.Counted(0, `"red_threes":4,"melded":50`), "[850 0]"},
		"red 3s and no meld": {"canasta", pairs, 4, nil, testscore.Counted(3, `"red_threes":2,"held":100`), "[0 -300]"},
		"concealed":          {"canasta", nil, 2, nil, testscore.Counted(0, out+`,"concealed":1`) + testscore.Counted(1, "") + testscore.Counted(1, `"mixed":1,"melded":100,"concealed":1`), "[600 600]"},
		"five red 3s":        {"canasta", nil, 2, nil, testscore.Counted(0, `"red_threes":3`) + testscore.Counted(1, `"red_threes":2`), "only 4"},
		"both out":           {"canasta", nil, 2, nil, testscore.Counted(0, out) + testscore.Counted(1, out), "gone out already"},
		"out with none":      {"canasta", nil, 2, nil, testscore.Counted(0, `"melded":100,"out":1`), "without a canasta"},
		"twice in a hand":    {"canasta", pairs, 4, nil, testscore.Counted(0, "") + testscore.Counted(2, ""), "Ann & Cy have a score for this hand already"},
		"the hand is played": {"canasta", nil, 2, nil, testscore.Adjust(4900, 4900) + testscore.Counted(0, out), "[5400 4900]"},
		"a misspelled count": {"hand-and-foot", nil, 2, nil, testscore.Counted(0, `"claen":1`), `no count "claen"`},
		"cards forgotten":    {"hand-and-foot", nil, 2, nil, testscore.Counted(0, `"clean":2`), "cards in a book count too"},
		"four rounds":        {"hand-and-foot", nil, 2, nil, strings.Repeat(testscore.Counted(0, `"melded":50`)+testscore.Counted(1, ""), 4), "[200 0] won [0]"},
		"extra books":        {"hand-and-foot", nil, 2, scorers.Rules{"wild": 1500, "red_three": 100}, testscore.Counted(0, `"wild":1,"red_threes":2,"melded":200`), "[1900 0]"},
		"a tie plays on":     {"five-hundred-rummy", nil, 2, nil, testscore.Adjust(450, 450) + testscore.Counted(0, `"melded":50`) + testscore.Counted(1, `"melded":50`), "[500 500]"},
	})
}
