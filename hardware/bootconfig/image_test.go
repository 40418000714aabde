package bootconfig_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"headtable/hardware/bootconfig"
	"headtable/internal/room/config"
	"headtable/internal/testing/must"
)

const shipped = "arm_64bit=1\n\n[pi5]\nenable_uart=0\n\n# Head Table: keep the bell off\n[all]\ngpio=17=op,dl\n# End of Head Table's lines\n"

func TestOnTheImageOnlyTheLineChanges(t *testing.T) {
	for _, c := range []struct {
		bell    config.Bell
		line    string
		inPlace bool
	}{
		{config.Bell{Pin: new(17)}, "gpio=17=op,dl", true},
		{config.Bell{Pin: new(23)}, "gpio=23=op,dl", true},
		{config.Bell{Pin: new(17), ActiveLow: true}, "gpio=17=op,dh", true},
		{config.Bell{Pin: new(9)}, "gpio=9=op,dl", false},
	} {
		path := filepath.Join(t.TempDir(), "config.txt")
		must.Succeed(t, os.WriteFile(path, []byte(shipped), 0o600))
		before, _ := os.Stat(path)
		changed, err := bootconfig.ProtectOnImage(path, c.bell)
		after, _ := os.Stat(path)
		got, _ := os.ReadFile(path)
		want := strings.Replace(shipped, "gpio=17=op,dl", c.line, 1)
		if err != nil || string(got) != want || changed != (want != shipped) || os.SameFile(before, after) != c.inPlace {
			t.Errorf("%s: changed %v, in place %v, %v:\n%s", c.line, changed, os.SameFile(before, after), err, got)
		}
	}
}

func TestGuardProtectsOnceForEachChangeAndAgainAfterAFailure(t *testing.T) {
	var (
		runs  int
		fault error
	)
	guard := bootconfig.Guard{Dir: t.TempDir(), Protect: func() error {
		runs++
		return fault
	}}
	for i, step := range []struct {
		bell  config.Bell
		fault error
		runs  int
	}{
		{config.Bell{}, nil, 0},
		{config.Bell{Pin: new(17)}, nil, 1},
		{config.Bell{Pin: new(17), Pattern: "short"}, nil, 1},
		{config.Bell{Pin: new(23)}, errors.New("no"), 2},
		{config.Bell{Pin: new(17)}, nil, 3},
		{config.Bell{Pin: new(17), ActiveLow: true}, nil, 4},
	} {
		fault = step.fault
		err := guard.Follow(func() config.Bell { return step.bell })
		if !errors.Is(err, step.fault) || runs != step.runs {
			t.Fatalf("step %d: %d runs, %v", i, runs, err)
		}
		if step.bell.Pin != nil && bootconfig.IsNoted(guard.Dir, step.bell) != (err == nil) {
			t.Errorf("step %d is wrongly noted", i)
		}
	}
}
