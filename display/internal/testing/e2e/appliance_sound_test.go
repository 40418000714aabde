package e2e

// listen opens some rules, and returns once they are being read aloud.
func (a *appliance) listen() {
	a.t.Helper()
	a.tap("Learn a game", "Dice", "Pig", "Full rules")
	before := a.Heard()
	a.touch("Read to me")
	a.until("the USB speaker has spoken", func() bool { return a.Heard() > before+200_000 })
}

func speaks(a *appliance) {
	const control = `"$(amixer scontrols | cut -d "'" -f 2)"`
	a.Expect("amixer sset "+control+" -- -20dB mute", "[off]")
	a.listen()
	a.Expect("amixer sget "+control, "[-0.50dB] [on]") // that is its last step before 0 dB
	a.tap("Home")
	a.until("the idle kiosk lets go of the speaker", func() bool {
		return a.Shell("sleep 5; cat /proc/asound/card*/pcm0p/sub0/status") == "closed"
	})
}

func speakerPulled(a *appliance) {
	pid := a.pid()
	a.listen()
	a.PullSpeaker()
	a.until("the speaker has gone", func() bool { return a.Shell("grep -c USB /proc/asound/cards || true") == "0" })
	a.PlugSpeaker()
	a.until("the speaker is back", func() bool { return a.Shell("grep -c USB /proc/asound/cards || true") != "0" })
	a.Shell("udevadm settle")
	a.tap("Home")

	a.listen()
	a.tap("Home")
	a.expectSamePID(pid)
}
