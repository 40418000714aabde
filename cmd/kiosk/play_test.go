package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os/exec"

	"github.com/rogpeppe/go-internal/testscript"
)

// followHints runs kiosk play, and answers each line with its hint.
func followHints(ts *testscript.TestScript, _ bool, args []string) {
	game := exec.Command("kiosk", append([]string{"play"}, args...)...)
	game.Env = []string{"HOME=" + ts.Getenv("HOME")}
	moves, err := game.StdinPipe()
	ts.Check(err)
	printed, err := game.StdoutPipe()
	ts.Check(err)
	ts.Check(game.Start())
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		var line playLine
		ts.Check(json.Unmarshal(lines.Bytes(), &line))
		_, err = fmt.Fprintln(ts.Stdout(), lines.Text())
		ts.Check(err)
		if line.Hint != nil {
			_, err = fmt.Fprintln(moves, line.Hint.Move)
			ts.Check(err)
		}
	}
	ts.Check(game.Wait())
}
