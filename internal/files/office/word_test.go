package office

import (
	"crypto/rand"
	"fmt"
	"io"
	"strings"
	"testing"

	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
)

func document(body string) string {
	return `<document xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">` + body + `</document>`
}

func run(settings, text string) string {
	return "<r><rPr>" + settings + "</rPr><t>" + text + "</t></r>"
}

func mathRun(part, text string) string {
	return fmt.Sprintf("<m:%s><m:r><m:t>%s</m:t></m:r></m:%[1]s>", part, text)
}

const (
	up   = `<vertAlign val="superscript"/>`
	down = `<vertAlign val="subscript"/>`

	someStyles = `<styles><style styleId="Gone"><rPr><strike/></rPr></style><style styleId="Also"><basedOn val="Gone"/></style>
		<style styleId="Loop"><basedOn val="Loop"/></style><style styleId="Step"><pPr><numPr><numId val="1"/></numPr></pPr></style></styles>`
	someLists = `<numbering><abstractNum abstractNumId="0">
		<lvl ilvl="0"><start val="1"/><numFmt val="decimal"/><lvlText val="%1."/></lvl>
		<lvl ilvl="1"><start val="1"/><numFmt val="lowerLetter"/><lvlText val="%1%2)"/></lvl></abstractNum>
		<abstractNum abstractNumId="1"><lvl ilvl="0"><start val="4"/><numFmt val="upperRoman"/><lvlText val="Round %1"/></lvl></abstractNum>
		<num numId="1"><abstractNumId val="0"/></num><num numId="3"><abstractNumId val="1"/></num>
		<num numId="2"><abstractNumId val="0"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num></numbering>`
)

func readWord(t *testing.T, body string) File {
	t.Helper()
	file, err := Read(archiveOf(t, map[string]string{documentPart: document(body), "word/styles.xml": someStyles, "word/numbering.xml": someLists}))
	must.Succeed(t, err)
	return file
}

func TestWhatWordShowsIsWhatIsRead(t *testing.T) {
	for _, test := range []struct{ runs, want, note string }{
		{run("", "Deal ") + run("<strike/>", "7") + run(`<strike val="0"/>`, "5"), "Deal 5", "struck out"},
		{run("<dstrike/>", "a") + run(`<rStyle val="Also"/>`, "b") + run(`<rStyle val="Loop"/>`, "c"), "c", "struck out"},
		{run("", "Seen") + run("<vanish/>", " unseen") + "<del><r><tab/></r></del>" + run("<rPrChange><rPr><vanish/></rPr></rPrChange>", "!"), "Seen!", ""},
		{"<pPr><rPr><strike/></rPr></pPr>" + run("", "Only its end is struck"), "Only its end is struck", ""},
		{`<r><sym font="Symbol" char="F0AA"/><sym font="Symbol" char="00DA"/></r>` + run(`<rFonts ascii="Symbol"/>`, "\uf0a9p♦"), "♠∨♥π♦", ""},
		{run("", "a") + `<r><sym font="Wingdings" char="F022"/></r>` + run("", "b"), "a b", "Wingdings"},
		{run("", "2") + run(up, "3") + run("", " on the 1") + run(up, "st") + run("", ", 2") + run(up, "n"), "2³ on the 1st, 2^n", ""},
		{run("", "2") + run(up, "1") + run("", "/") + run(down, "2"), "2 1/2", ""},
		{run("", "3") + "<m:oMath><m:f><m:fPr/>" + mathRun("num", "1") + mathRun("den", "n+1") + "</m:f></m:oMath>", "3 1/(n+1)", ""},
		{"<m:sSup>" + mathRun("e", "10") + mathRun("sup", "2") + "</m:sSup>", "10²", ""},
		{run("", "See") + "<r><drawing><blip/></drawing></r>", "See", "pictures"},
		{run("", "See") + "<r><footnoteReference/></r>", "See", "footnotes"},
		{run("", "A") + "<r><drawing><txbxContent><p>" + run("", "box") + "</p></txbxContent></drawing></r>" + run("", "B"), "A\nbox\nB", ""},
		{"<pPr><rPr><del/></rPr></pPr>" + run("", "Jo") + "</p><p>" + run("", "ined"), "Joined", ""},
	} {
		file := readWord(t, "<p>"+test.runs+"</p>")
		notes := strings.Join(file.Notes, " ")
		if len(file.Paragraphs) != 1 || file.Paragraphs[0].Text != test.want || !strings.Contains(notes, test.note) || test.note == "" && notes != "" {
			t.Errorf("want %q, got %+v", test.want, file)
		}
	}
}

func TestListsAreNumberedAsWordNumbersThem(t *testing.T) {
	item := func(settings string) string { return "<p><pPr>" + settings + "</pPr>" + run("", "x") + "</p>" }
	step := item(`<pStyle val="Step"/>`)
	inner := item(`<numPr><ilvl val="1"/><numId val="1"/></numPr>`)
	restart := item(`<pStyle val="Step"/><numPr><numId val="2"/></numPr>`)
	round := item(`<numPr><numId val="3"/></numPr>`)
	got := ""
	for _, p := range readWord(t, step+inner+inner+step+inner+restart+step+step+round+round).Paragraphs {
		got += fmt.Sprintf("%d%s|", p.Number, p.Label)
	}
	must.Equal(t, "the numbers", got, "1|01a)|01b)|2|02a)|1|2|3|0Round IV|0Round V|")
}

func TestCellsKeepTheirColumnsAndLines(t *testing.T) {
	cell := func(settings string, lines ...string) string {
		xml := slice.Text(lines, func(line string) string { return "<p>" + run("", line) + "</p>" })
		return "<tc><tcPr>" + settings + "</tcPr>" + xml + "</tc>"
	}
	file := readWord(t, "<tbl><tr>"+cell(`<gridSpan val="2"/>`, "Both")+cell(`<vMerge val="restart"/>`, "100", "50")+"</tr>"+
		`<tr><trPr><gridBefore val="1"/></trPr>`+cell("", "b")+cell("<vMerge/>", "")+"</tr>"+
		"<tr><trPr><del/></trPr>"+cell("", "gone")+"</tr></tbl>")
	want := []Paragraph{
		{Row: Row{Cells: []string{"Both", "", "100\n50"}}},
		{Row: Row{Cells: []string{"", "b", "100\n50"}, Copied: []int{2}}},
	}
	must.Equal(t, "the paragraphs", file.Paragraphs, want)
}

func TestPartsAreFoundByTheirLinksAndPicturesAreNotCounted(t *testing.T) {
	testsize.Long(t, "it makes vast files")
	photograph, err := io.ReadAll(io.LimitReader(rand.Reader, 4_500_000))
	must.Succeed(t, err)
	parts := map[string]string{
		`_rels\.rels`:                   `<r><R Type="http://x/officeDocument" Target="/word/Document2.xml"/></r>`,
		`Word\document2.xml`:            document(`<p><pPr><pStyle val="Gone"/></pPr>` + run("", "old") + "</p><p>" + run("", "new") + "</p>"),
		"word/_rels/document2.xml.rels": `<r><R Type="http://x/styles" Target="../my%20styles.xml"/></r>`,
		"my styles.xml":                 someStyles,
	}
	for n := range 5 {
		parts[fmt.Sprintf("word/media/%d.jpg", n)] = string(photograph)
	}
	file, err := Read(archiveOf(t, parts))
	if err != nil || len(file.Paragraphs) != 2 || file.Paragraphs[0].Text != "" || file.Paragraphs[1].Text != "new" {
		t.Errorf("%+v, %v", file, err)
	}
}

func TestWhatExcelShowsIsWhatIsRead(t *testing.T) {
	file, err := Read(archiveOf(t, map[string]string{
		"_rels/.rels":         `<r><R Type="http://x/officeDocument" Target="book.xml"/></r>`,
		"book.xml":            `<workbook><sheet name="S" id="a"/></workbook>`,
		"_rels/book.xml.rels": `<r><R Id="a" Target="one.xml"/></r>`,
		"SharedStrings.xml":   `<sst><si><t>Bill_x000D_` + "\n" + `Jones_x005F_x000D_</t></si><si><r><rPr><strike/></rPr><t>Al</t></r><r><t>Bo</t></r></si></sst>`,
		"styles.xml":          `<s><fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs></s>`,
		"one.xml": `<s><cols><col min="2" max="2" hidden="1"/></cols><row><c t="s"><v>0</v></c><c><v>9</v></c><c t="s"><v>1</v></c></row>` +
			`<row hidden="1"><c r="C2" s="1"><v>7</v></c></row><mergeCell ref="A1:A2"/></s>`,
	}))
	want := []Sheet{{"S", []Row{
		{Line: 1, Cells: []string{"Bill\nJones_x000D_", "", "Bo"}},
		{Line: 2, Cells: []string{"Bill\nJones_x000D_", "", "7"}, Copied: []int{0}, Hidden: true, Struck: true},
	}}}
	must.Succeed(t, err)
	must.Equal(t, "the sheets", file.Sheets, want)
}
