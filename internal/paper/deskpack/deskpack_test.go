package deskpack

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"headtable/catalog"
	"headtable/internal/paper"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
)

// searches is added to the index page, to type in its box and report what shows.
const searches = `<script>
const box = document.querySelector("input");
document.title = ["LIAR'S d", "pelman", "zzz"].map(text => {
  box.value = text;
  box.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll("li b, #none")].filter(e => e.offsetParent).map(e => e.textContent).join();
}).join(" / ");
</script>`

func TestPackWorksOfflineInChromium(t *testing.T) {
	testsize.Long(t, "it starts a browser")
	games, err := catalog.Load()
	must.Succeed(t, err)
	dir := t.TempDir()
	must.Succeed(t, Write(dir, "Tom & <Jerry>", paper.A4, games))
	index, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	links := regexp.MustCompile(`href="([^"]+)"`).FindAllSubmatch(index, -1)
	for _, link := range links {
		if pdf, _ := os.ReadFile(filepath.Join(dir, string(link[1]))); !bytes.HasPrefix(pdf, []byte("%PDF")) {
			t.Errorf("%s is no PDF", link[1])
		}
	}
	if want := 3*len(games.Games()) + 2*len(paper.SheetNames()) + 2; len(links) != want || bytes.Contains(index, []byte("<Jerry>")) {
		t.Errorf("%d links, want %d; or the room's name is not escaped", len(links), want)
	}

	page := filepath.Join(dir, "test.html")
	must.Succeed(t, os.WriteFile(page, append(index, searches...), 0o600))
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=" + t.TempDir(), "--dump-dom", "file://" + page,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	browser := exec.Command("chromium", args...)
	complaints := new(strings.Builder)
	browser.Stderr = complaints
	dom, err := browser.Output()
	if want := "<title>Liar’s Dice / Concentration / Nothing has a name"; err != nil || !strings.Contains(string(dom), want) {
		t.Errorf("%v: %.400s\n%s", err, dom, complaints)
	}
}
