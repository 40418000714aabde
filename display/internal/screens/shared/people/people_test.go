package people_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/internal/room"
	"headtable/internal/testing/testsize"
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

func withPeople(r *rig.Rig, names ...string) {
	r.ChangeRoom(func(k room.Keeper) error { return k.Store.AddPeople(names...) })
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
	testsize.Long(t, "it finds everyone in a full room")
	for count, most := range map[int]int{len(hardNames): 2, 300: 3, 2000: 4} {
		names := residents(count)
		rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
			withPeople(r, names...)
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
	r := rig.New(t, rig.Large, 0)
	withPeople(r, residents(300)...)
	r.Import(`{"game":"pig","players":["Zoe Young","Walt Vance"]}`, `{"game":"pig","players":["Zoe Young","Una Tell"]}`, `{"game":"yacht","players":["Sam Rudd"]}`)
	r.Tap("Keep score", "Pig")
	r.See("Type a name Zoe Young Una Tell Walt Vance Sam Rudd Alice")
}

func TestTypedNames(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	withPeople(r, "Ruth Adams", "Robert Lee")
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

func TestOneOfThreeRuthsIsNamedSoThatTheRoomKnowsWhich(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	withPeople(r, "Ruth Adlerstein", "Ruth Bakersfield", "Ruth Castellano", "Al Ott")
	r.Import(`{"game":"score-pad","players":["Ruth Bakersfield","Al Ott"]}{"points":[5,3]}{"end":true}`)
	r.Tap("Keep score", "Past games")
	r.See("Ruth B won.")
	r.Tap("Score pad: Ruth B and Al Ott")
	r.See("Ruth B wins")
}
