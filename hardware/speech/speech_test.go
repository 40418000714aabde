package speech

import (
	"context"
	"encoding/binary"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"headtable/internal/machine/device"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
)

// sounds returns the phones that a program would say.
func sounds(t *testing.T, e engine, text string) string {
	t.Helper()
	cmd := exec.Command("flite", "-voice", "rms", "-ps", "-f", "-", "-o", "none")
	if e.program == "espeak-ng" {
		cmd = exec.Command("espeak-ng", "-q", "--ipa", "-v", "en-us", "-b", "1", "--stdin")
	}
	cmd.Stdin = strings.NewReader(e.respell(strings.Join(sentences(text), " ")) + "\n")
	out, err := cmd.Output()
	must.Succeed(t, err)
	return strings.NewReplacer("ˈ", "", "ˌ", "", "pau", "", " ", "", "\n", "").Replace(string(out))
}

func TestGameWordsAreSaidProperly(t *testing.T) {
	testsize.Long(t, "it runs the real voices")
	for text, phones := range map[string][2]string{
		"Euchre":    {"y uw k er", "juːkɚ"},
		"Yahtzee":   {"y aa t z iy", "jɑːtsiː"},
		"Bunco":     {"b ah ng k ow", "bʌŋkoʊ"},
		"pinochle":  {"p iy n ah k ax l", "piːnʌkəl"},
		"Kalah":     {"k aa l aa", "kɑːlɑː"},
		"your lead": {"y ao r l iy d", "jʊɹliːd"},
		"3 lives":   {"th r iy l ay v z", "θɹiːlaɪvz"},
		"two 5s":    {"t uw f ay v z", "tuːfaɪvz"},
		"6-3":       {"s ih k s th r iy", "sɪksθɹiː"},
		"−50":       {"m ay n ax s f ih f t iy", "maɪnəsfɪfti"},
		"20 min":    {"t w eh n t iy m ih n ax t s", "twɛntimɪnɪts"},
		"Zoë & Ann": {"z ow iy ae n d ae n", "zoʊiændæn"},
		"Q♥":        {"k w iy n ah v hh aa r t s", "kwiːnʌvhɑːɹts"},
	} {
		for i, e := range engines {
			must.Equal(t, e.program+" saying "+text, sounds(t, e, text), strings.ReplaceAll(phones[i], " ", ""))
		}
	}
}

func TestNamesStayText(t *testing.T) {
	for name, asWords := range map[string]string{
		"--version": "version", "[[k'at]] $(id)": "((k'at)) $(id)", `<audio src="x"/>Ann`: ` audio src="x"/ Ann`, "\x01300SAnn": " 300SAnn",
	} {
		for _, e := range engines {
			if got := sounds(t, e, name); !strings.HasSuffix(got, sounds(t, e, asWords)) {
				t.Errorf("%s says %q as %s", e.program, name, got)
			}
		}
	}
}

func TestLongTextIsMadeInShortPieces(t *testing.T) {
	for _, text := range []string{strings.Repeat("7", 5000), strings.Repeat("王", 900), strings.Repeat("word ", 900)} {
		for _, sentence := range sentences(text) {
			if len(sentence) > 200 {
				t.Fatalf("%d bytes: %.20s", len(sentence), sentence)
			}
		}
	}
	must.Equal(t, "sentences", len(sentences("Say “Go.” No. 4 won! Next")), 3)
}

func TestBothProgramsSpeakAtEachVolume(t *testing.T) {
	for _, e := range engines {
		var loudest []int16
		for volume := -1; volume <= 1; volume++ {
			s, err := e.say(t.Context(), "Roll for fours!", 0)
			if err != nil || len(s.samples) < s.rate {
				t.Fatalf("%s: %d bytes, %v", e.program, len(s.samples), err)
			}
			s.level(volume)
			samples := make([]int16, len(s.samples)/2)
			_, err = binary.Decode(s.samples, binary.LittleEndian, samples)
			must.Succeed(t, err)
			loudest = append(loudest, slices.Max(samples))
		}
		if loudest[0] >= loudest[1] || loudest[1] >= loudest[2] {
			t.Errorf("%s: %v", e.program, loudest)
		}
	}
}

// ear hears how many samples each utterance has, and lets it end when it is told to.
type ear struct {
	heard chan int
	ended chan struct{}
}

func (e ear) Speak(ctx context.Context, _ device.Audience, samples []byte, rate int) {
	e.heard <- len(samples) * 1000 / 2 / rate
	select {
	case <-e.ended:
	case <-ctx.Done():
	}
}

func TestOnlyWhatReachesItsEndIsReported(t *testing.T) {
	speaker := ear{make(chan int), make(chan struct{})}
	spoke := make(chan int, 3)
	voice := New(speaker, func() (string, error) { return "", nil }, func(number int) { spoke <- number })
	var lengths []int
	for pace := -1; pace <= 1; pace++ {
		voice.Say("Round four, so roll for fours!", device.Resident, pace, pace)
		lengths = append(lengths, <-speaker.heard)
	}
	close(speaker.ended)
	if last := <-spoke; last != 1 || lengths[0] <= lengths[1] || lengths[1] <= lengths[2] || lengths[2] < 1000 {
		t.Errorf("%d was reported, and the paces took %v ms", last, lengths)
	}
	t.Setenv("PATH", t.TempDir())
	must.Fail(t, voice.Check(), errNoProgram)
}
