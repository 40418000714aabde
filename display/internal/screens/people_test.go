package screens_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/internal/room"
)

// hardNames are alike, titled, shared or in other scripts.
var hardNames = []string{
	"Margaret Johnson", "Margaret Jackson", "Dorothy Williams", "Dorothy Wilkinson", "Mrs. Ruth Richardson", "Mrs. Edna Robertson",
	"Bob & Mary Thompson", "王秀英", "李美玲", "김영희", "فاطمة حسن", "सुनीता शर्मा", "שרה כהן", "Nguyễn Thị Hoa",
}

// residents makes up a roster in which, as in life, a few first names are very common.
func residents(count int) []string {
	given := strings.Fields(`Mary Mary Mary Mary Margaret Margaret Martha Marilyn Barbara Betty Bob Carol Charles Dorothy Doris Donald Edna
		Frank George Helen Irene James Joan John Ken Linda Nancy Patricia Richard Robert Ruth Shirley Susan Thomas Virginia William Alice`)
	starts := strings.Fields("Ander Bar Car Daw Ell Fos Gar Har Ing John Kel Lar Mor Nel Ol Pet Rich Stan Thom Wil")
	ends := strings.Fields("son ton ley man field wood er sen ford kins")
	random := rand.New(rand.NewPCG(16, 2))
	names := slices.Clone(hardNames)
	for len(names) < count {
		name := given[random.IntN(len(given))] + " " + starts[random.IntN(len(starts))] + ends[random.IntN(len(ends))]
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func withPeople(t *testing.T, r *rig.Rig, names ...string) {
	change(t, r, func(k room.Keeper) error { return k.Store.AddPeople(names...) })
	r.GoHome()
}

// explore follows every stretch of the alphabet, and counts the names by how many taps they took.
func explore(t *testing.T, r *rig.Rig, taps int, found map[int]int) {
	var labels []string
	for i, target := range r.Frame.Scene.Targets {
		switch {
		case target.Role != scene.Action:
		case slices.Contains(labels, target.Label) || strings.ContainsAny(target.Label, "□0123456789"):
			t.Fatalf("%q cannot be told apart: %s", target.Label, r.Text())
		case strings.Contains(target.Label, "\u00a0to "):
			r.TapTarget(i)
			explore(t, r, taps+1, found)
			r.Tap("Back")
		default:
			found[taps+1]++
		}
		labels = append(labels, target.Label)
	}
}

func TestAuditEveryoneIsAFewTapsAway(t *testing.T) {
	for count, most := range map[int]int{len(hardNames): 2, 300: 3, 2000: 4} {
		names := residents(count)
		everywhere(t, func(t *testing.T, r *rig.Rig) {
			withPeople(t, r, names...)
			r.Tap("Keep score", "Plain score pad")
			found := map[int]int{}
			hasLetters := false
			for i, target := range r.Frame.Scene.Targets {
				if target.Role == scene.Typing {
					hasLetters = true
					r.TapTarget(i)
					explore(t, r, 1, found)
					r.Tap("Back")
				}
			}
			reached := 0
			for taps := range most + 1 {
				reached += found[taps]
			}
			if hasLetters && reached != count || !hasLetters && r.Find("Next") >= 0 {
				t.Errorf("of %d, by taps: %v", count, found)
			}
		})
	}
}

func TestRegularsOfTheGameComeFirst(t *testing.T) {
	r := rig.New(t, large, 0)
	withPeople(t, r, residents(300)...)
	r.Import(`{"game":"pig","players":["Zoe Young","Walt Vance"]}`, `{"game":"pig","players":["Zoe Young","Una Tell"]}`, `{"game":"yacht","players":["Sam Rudd"]}`)
	r.Tap("Keep score", "Pig")
	r.See("Type a name Zoe Young Una Tell Walt Vance Sam Rudd Alice")
}

func TestTypedNames(t *testing.T) {
	r := rig.New(t, small, 0)
	withPeople(t, r, "Ruth Adams", "Robert Lee")
	typeName := func(name string, then ...string) {
		r.Tap("Type a name")
		r.Type(name)
		r.Tap(then...)
	}
	r.Tap("Keep score", "Plain score pad")
	typeName("ruth", "Done")
	r.See("Is this Ruth Adams?")
	r.Tap("Yes")
	typeName("le", "Robert Lee")
	typeName("visitor", "As a guest")
	typeName("agnes and barbara", "Done")
	typeName("newcomer", "Done")
	r.Tap("Start")
	people, err := r.Room.Keeper.People()
	if want := []string{"Newcomer", "Robert Lee", "Ruth Adams"}; err != nil || !slices.Equal(people, want) {
		t.Errorf("%q, %v", people, err)
	}
	r.See("Visitor")
}

func TestPeopleAreAddedJoinedAndRemoved(t *testing.T) {
	r := newRoom(t)
	r.Import(`{"game":"score-pad","players":["Ruth","Al"]}`+"\n"+`{"points":[5,3]}`, `{"game":"score-pad","players":["Ruthie"]}`)
	r.Tap("Resume…", "Score pad: Ruth and Al", "Home") // so that the game is held in memory
	r.Tap("Staff", "People", "Add people", "Type a name")
	r.Type("zed")
	r.Tap("Done", "Zed", "Remove", "Remove", "Al", "Listed twice", "Ruth", "Make them one")
	r.See("they are two people")
	r.Tap("All right", "Ruthie", "Listed twice", "Ruth", "Make them one", "Ruth", "Change the name")
	r.Type(" a")
	r.Tap("Done", "Al", "Remove", "Remove")
	r.See("People: 1", "Ruth A")
	r.Tap("Home", "Resume…", "Score pad: Ruth A and Player 2")
	r.See("Ruth A", "Player 2")
}

func TestSomeoneIsCalledSomethingAndMovesAway(t *testing.T) {
	r := newRoom(t)
	r.Import(`{"game":"score-pad","players":["Margaret Featherstone","Al"]}{"points":[5,3]}{"end":true}`)
	r.Tap("Staff", "People", "Margaret…", "What they are called")
	r.Type("peggy")
	r.Tap("Done", "Home", "Keep score", "Past games")
	r.See("Peggy won.")
	r.Tap("Home", "Staff", "People")
	r.TapTarget(max(r.Find("Peggy"), r.Find("Margaret…")))
	r.Tap("Moved away", "Moved away", "Home", "Keep score", "Plain score pad")
	if strings.Contains(r.Text(), "Peggy") {
		t.Error(r.Text())
	}
	r.Tap("Home", "Keep score", "Past games")
	r.See("Peggy won.")
	r.Tap("Home", "Staff", "People", "Not listed")
	r.TapTarget(max(r.Find("Peggy"), r.Find("Margaret…")))
	r.Tap("Put on the list")
	r.See("People: 2")
}

func TestAuditRosterIsImportedAndThenUpdated(t *testing.T) {
	everywhere(t, func(t *testing.T, r *rig.Rig) {
		roster := func(rows string) {
			putOnStick(t, r, "roster.csv", "Maple Court residents\nRoom,Contact,Name,Notes\n"+rows)
			r.GoHome()
			r.Tap("Staff", "People", "Add people", "From a list in a file", "roster.csv")
		}
		const stay = "1,Carol Kin,Mary Voss,Diabetic\n2,Dan Kin,Mary Voss,\n3,,VACANT,\n4,,Walter and Edna Pruitt,\n"
		roster(stay + "5,,Hal Boone,\n")
		r.Tap("Column B: Not used", "Full name", "Column B: Full name", "Not used", "See the people")
		r.See("Looks like a title")
		r.Tap("Add 5", "All right", "Type a word")
		r.Type("east")
		r.Tap("Done")

		roster(stay + "6,,Ida Marsh,\n")
		r.Tap("See the people", "Add 5")
		r.See("1 new name", "4 of these already")
		r.Tap("All right", "See who", "Mark 1")
		people, err := r.Room.Keeper.People()
		if got := fmt.Sprint(people); err != nil || got != "[Edna Pruitt Ida Marsh Mary Voss Mary Voss (East) Walter Pruitt]" {
			t.Errorf("%s, %v", got, err)
		}
	})
}

func TestOneOfThreeRuthsIsNamedSoThatTheRoomKnowsWhich(t *testing.T) {
	r := newRoom(t)
	withPeople(t, r, "Ruth Adlerstein", "Ruth Bakersfield", "Ruth Castellano", "Al Ott")
	r.Import(`{"game":"score-pad","players":["Ruth Bakersfield","Al Ott"]}{"points":[5,3]}{"end":true}`)
	r.Tap("Keep score", "Past games")
	r.See("Ruth B won.")
	r.Tap("Score pad: Ruth B and Al Ott")
	r.See("Ruth B wins")
}

func TestAuditStaffSettleWhereANameEnds(t *testing.T) {
	everywhere(t, func(t *testing.T, r *rig.Rig) {
		putOnStick(t, r, "list.txt", "Kim Young sub\nAl Ott Diabetic\nDi Prince, COPD\nIda Marsh\nHal Boone\n")
		r.GoHome()
		r.Tap("Staff", "People", "Add people", "From a list in a file", "list.txt", "See the people")
		r.See("May be a longer name")
		r.Tap("Kim Young", "Kim Young sub", "Al Ott", "Type the name")
		r.Type("o")
		r.Tap("Done", "Add 5", "All right")
		people, err := r.Room.Keeper.People()
		if got := strings.Join(people, "|"); err != nil || got != "Al Otto|Di Prince|Hal Boone|Ida Marsh|Kim Young sub" {
			t.Errorf("%s, %v", got, err)
		}
	})
}
