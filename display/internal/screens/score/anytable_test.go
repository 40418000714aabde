package score_test

import (
	"fmt"
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
	"headtable/scorers/all"
)

func TestTeamsAreChosenAndEachMemberGetsTheCredit(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Keep score", "Muggins")
	r.SeatPlayers(table...)
	r.TapAll("Teams|2 teams|Team 1: Cy|Team 2: Bob|Done")
	r.See("1 and 2 are partners")
	r.TapAll("Start|Ann & Bob|10|Cy & Di|5|End of the hand|Bob|4|Next|1|0|Next|5|Save")
	r.See("Bob went out: 10 + 5 = 15", "Ann & Bob 25")
	r.TapAll("More|End the game|End it")
	r.See("Ann & Bob win with 25 points!")
	r = r.Restart()
	r.Tap("Keep score", "Past games")
	r.See("Ann & Bob won.")
	r.TapAll("Records")
	r.See("Ann: 1 win", "Bob: 1 win")
}

func TestPartnersMayPlayAlone(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Keep score", "Spades")
	r.SeatPlayers(table...)
	r.TapAll("Teams|No teams|Start|Bids for…|4|4")
	r.See("Ann 4 Bob 4 Cy ? Di")
	r.TapAll("2|2|Enter the tricks|3|4|4")
	r.See("Ann −40", "Bob 40", "Cy 22", "Di 20")
}

func TestSomeoneJoinsAndSomeoneLeaves(t *testing.T) {
	r := begin(t, "mexican-train", 3)
	r.TapAll("Score round 1|Ann|3|0|Next|1|2|Save|More|Someone joins|Type a name")
	r.Type("di")
	r.Tap("Done")
	r.See("Di starts on 30, the highest")
	r.TapAll("Start on 30")
	r.See("Di 30")

	// The first round is asked again of those who played it.
	r.TapAll("Sheet|Bob, 1: 30|Change it|Ann|4|0|Next|Save|Back")
	r.See("Bob 40", "Di 40")
	r.TapAll("More|Someone leaves|Ann|Score round 2|Di|1|Next|2|Save|More|End the game|End it")
	r.See("Cy wins with 14 points!")
	r.TapAll("Play again")
	r.See("Bob 0 Cy 0 Di 0")
}

func TestUndoingAnArrivalAfterARestartTakesTheSeatAway(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Import(`{"game":"rummy","players":["Ann","Bob","Cy"]}{"out":0,"left":[0,5,0]}{"arrives":2}`)
	r.TapAll("Go on with…|Undo|Yes, take it back|Score hand 2|Ann|7|Save")
	r.See("Ann 12 Bob 0")
}

func TestFarkleFindsWhatScores(t *testing.T) {
	r := begin(t, "farkle", 2)
	r.TapAll("Ann’s turn|Tap the dice|4|4|4|2|3|6")
	r.See("These score 400. 100 more to get on the board.")
	if r.Find("Bank…") >= 0 || r.Find("Farkle") >= 0 {
		t.Error(r.Text())
	}
	r.TapAll("Roll 3 more|1|2|6|Bank 500|Bob’s turn|4|00")
	r.See("100 more to get on the board.")
	r.TapAll("Farkle")
	r.See("Bob rolled a Farkle")
}

func TestCorrectionStartsFromWhatWasEntered(t *testing.T) {
	for log, steps := range map[string][]string{
		`"yahtzee"}{"player":1,"box":"fives","dice":[5,5,5,2,1]}`:                {"Change a score|Bob|Fives: 15", "Bob|Choose a box|Fives: 15"},
		`"farkle"}{"player":0,"kept":[[1,1],[6,6,6]]}`:                           {"Ann, 1: 800", "Ann|Roll 4 more|Bank 800"},
		`"spades"}{"bids":[3,0,4,4],"tricks":[4,0,4,5]}`:                         {"Ann & Cy, 1: 71", "3|Nil|4|4|4|0|4"},
		`"euchre"}{"makers":1,"tricks":5,"alone":true}`:                          {"Bob & Di, 1: 4", "Bob & Di|5"},
		`"bridge"}{"declarer":2,"contract":"3NT","doubled":1,"tricks":9}`:        {"Ann & Cy, 1: 250", "Ann & Cy|3|No-trump|9"},
		`"hand-and-foot"}{"player":0,"counts":{"clean":2,"melded":300,"out":1}}`: {"Ann, 1: 1,400", "Ann|Save 1,400"},
	} {
		r := rig.New(t, rig.Panels[len(rig.Panels)-1], 0)
		r.Import(`{"players":["Ann","Bob","Cy","Di"],"game":` + log)
		r.GoOn()
		before := r.Text()
		r.TapAll("Sheet|" + steps[0] + "|Change it")
		if on := r.Frame.Scene.Targets[r.Find(strings.Split(steps[1], "|")[0])].On; !on {
			t.Errorf("%s: the old answer is not marked in: %s", log, r.Text())
		}
		r.TapAll(steps[1] + "|Back")
		must.Equal(t, log, r.Text(), before)
	}
}

func TestPadAddsUp(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Bob")
	r.TapAll("Score round 1|1|2|Plus|3|0|Plus|Minus|2")
	r.See("42 − 2", "Ann will have 40.")
	r.TapAll("Erase|Erase|Erase|Save|5|Plus|Save")
	r.See("Ann 42", "Bob 5")
}

func TestHouseRulesStartShort(t *testing.T) {
	r := rig.New(t, rig.Panels[len(rig.Panels)-1], 0)
	r.Tap("Keep score", "Farkle", "House rules")
	if r.Find("Three pairs?") >= 0 {
		t.Error(r.Text())
	}
	r.TapAll("More rules|Three pairs?|Another number|1|2|5|0|Done|Done|House rules")
	r.See("Three pairs? 1,250")
}

func TestEveryReminderFitsOneSmallScreen(t *testing.T) {
	everything := scorers.Rules{
		"wild": 1500, "sevens": 1500, "red_three": 100, "nullo": 250, "five_in_a_row": 1000, "full_house": 250,
		"four_and_pair": 1500, "two_triples": 2500, "ten_for": 200, "blind_nil": true, "big_gin": true,
	}
	for _, scorer := range testsize.Sample(all.Scorers(), 6) {
		rules := "{"
		for _, rule := range scorer.HouseRules {
			if value := everything[rule.Key]; value != nil {
				rules += fmt.Sprintf("%q:%v,", rule.Key, value)
			}
		}
		players := []string{"", `"A"`, `"A","B"`, `"A","B","C"`, `"A","B","C","D"`}[scorer.MinPlayers]
		if (scorers.Setup{Scorer: scorer}).Reminder() == nil {
			continue
		}
		r := rig.New(t, rig.Small, 3)
		r.Import(fmt.Sprintf(`{"game":%q,"players":[%s],"rules":%s}}`, scorer.ID, players, strings.TrimSuffix(rules, ",")))
		r.GoOn()
		r.Tap("Scoring")
		if r.Find("Next") >= 0 {
			t.Errorf("%s takes more than one page: %s", scorer.ID, r.Text())
		}
	}
}

func TestEveryTableIsTwoTapsAway(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	games := []string{"Farkle", "Pig", "Yacht", "Chess", "Rummy", "Golf", "Muggins"}
	for _, game := range games {
		r.Import(fmt.Sprintf(`{"game":%q,"players":["Ann","Bob"]}`, game))
	}
	r.TapAll("Go on with…|Muggins…")
	for _, game := range games {
		before := r.Taps
		r.Tap("Other tables", game+": Ann and Bob")
		r.See(game)
		must.Equal(t, "the taps for "+game, r.Taps-before, 2)
	}
}

func TestKeepScoreLeadsWithWhatTheRoomPlays(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Keep score")
	r.See("Plain score pad Yahtzee Farkle Dominoes")
	for _, game := range []string{"golf", "golf", "chess"} {
		r.Import(fmt.Sprintf(`{"game":%q,"players":["Ann","Bob"]}`, game))
	}
	r.Tap("Keep score")
	r.See("Plain score pad Golf Chess Yahtzee")
}

const booksGame = `Pony Canasta
Players: 4, as partners
Play four rounds. The highest score wins.
Scoring
Item	Points
Clean book	500
Dirty book	300
Red 3	-100
`

func TestRoomsOwnGameGetsCounters(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.PutOnStick("pony.txt", booksGame)
	r.TapAll("Staff|Games|Add a game|pony.txt|Add it")
	r.See("Partners", "Highest score", "After 4 rounds", "3 from its table")
	r.TapAll("When does it end?|At a score|9|00|Done|That is right|All right|Home|Keep score|Pony Canasta")
	r.SeatPlayers(table...)
	r.TapAll("Start|Score Ann & Cy|Clean book")
	r.See("How many clean books?")
	r.TapAll("2|Red 3|1|Other points|4|5|Done|Save 945")
	r = r.Restart()
	r.TapAll("Go on with…|Score Bob & Di|Save 0")
	r.See("Ann & Cy win with 945 points!")
}

func TestKeptTableIsKeptTheNextWeek(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Import(`{"game":"bunco","players":["Ann","Bob","Cy","Di","Ed","Flo","Gus","Hal"]}{"stays":0,"table":1}{"end":true}`)
	r.TapAll("Big games|Bunco night|Same as last time|Start|More|Keep someone’s table|Ann")
	if !r.Frame.Scene.Targets[r.Find("Table 2")].On {
		t.Error(r.Text())
	}
}
