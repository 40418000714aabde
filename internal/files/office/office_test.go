package office

import (
	"archive/zip"
	"bytes"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
)

const (
	documentPart = "word/document.xml"
	workbookPart = "xl/workbook.xml"
)

func archiveOf(tb testing.TB, parts map[string]string) *bytes.Buffer {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range parts {
		part, err := archive.Create(name)
		must.Succeed(tb, err)
		_, err = io.WriteString(part, text)
		must.Succeed(tb, err)
	}
	must.Succeed(tb, archive.Close())
	return &packed
}

func workbook(tb testing.TB, shared, sheet string) *bytes.Buffer {
	return archiveOf(tb, map[string]string{
		workbookPart:                 `<workbook><sheet name="Old" state="hidden" id="b"/><sheet name="Now" id="a"/></workbook>`,
		"xl/_rels/workbook.xml.rels": `<r><R Id="a" Target="/xl/a.xml"/><R Id="b" Target="b.xml"/></r>`,
		"xl/sharedStrings.xml":       shared, "xl/a.xml": sheet, "xl/b.xml": sheet,
	})
}

func readAll(r io.Reader) (paragraphs []Paragraph, sheets []Sheet, err error) {
	file, err := Read(r)
	return file.Paragraphs, file.Sheets, err
}

const (
	someStrings = `<sst><si><r><t>Ru</t></r><r><t>th</t></r><rPh><t>ルース</t></rPh></si></sst>`
	someCells   = `<s><row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>Adams</t></is></c><c r="E2" t="e"><v>#REF!</v></c>` +
		`<c r="XFD2"><v>1</v></c></row><row r="3"><c r="A3"/></row></s>`
	someWords = `<document><p><pPr><pStyle val="Heading1"/></pPr><r><t>Play</t></r></p><p><r><t>Roll</t><tab/><t>once</t></r><del><r><delText>twice</delText></r></del>` +
		`<Fallback><p><r><t>again</t></r></p></Fallback></p><tbl><tr><tc><p><r><t>a</t></r></p></tc><tc/></tr></tbl></document>`
)

func TestOnlyWhatAReaderSeesIsRead(t *testing.T) {
	_, sheets, err := readAll(workbook(t, someStrings, someCells))
	if diff := cmp.Diff([]Sheet{{"Now", []Row{{Line: 2, Cells: []string{"", "Ruth", "Adams"}}}}}, sheets); diff != "" || err != nil {
		t.Error(err, diff)
	}
	paragraphs, _, err := readAll(archiveOf(t, map[string]string{documentPart: someWords}))
	if diff := cmp.Diff([]Paragraph{{Text: "Play", Level: 2}, {Text: "Roll\tonce"}, {Row: Row{Cells: []string{"a", ""}}}}, paragraphs); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

type endless struct{}

var letterA = bytes.Repeat([]byte("a"), 1<<16)

func (endless) Read(p []byte) (int, error) { return copy(p, letterA), nil }

func TestRefusalsNameTheCauseAndTakeLittleMemory(t *testing.T) {
	testsize.Long(t, "it makes vast files")
	document := func(xml string) *bytes.Buffer { return archiveOf(t, map[string]string{documentPart: xml}) }
	for _, test := range []struct {
		file io.Reader
		want string
	}{
		{endless{}, "limit of 1 MB"},
		{io.MultiReader(strings.NewReader(zipStart), endless{}), "limit of 200 MB"},
		{document(strings.Repeat(" ", maxUnpacked+1)), "limit of 20 MB"},
		{document("<document>" + strings.Repeat("<p>", 1_000_000)), "nested more deeply"},
		{document("<document>" + strings.Repeat("<p/>", 1_000_000)), "paragraphs"},
		{workbook(t, "", "<s>"+strings.Repeat("<row><c><v>1</v></c></row>", 60_000)), "rows"},
		{document("<d " + strings.Repeat(`a="" `, 3_000_000) + "/>"), "limit of 1 MB"},
		{document("<document>" + strings.Repeat("<d "+strings.Repeat(`a="" `, 150_000)+">", 20)), "damaged"},
		{io.LimitReader(document(someWords), 100), "cut off or damaged"},
		{document("<document><p>"), "cut off or damaged"},
		{archiveOf(t, map[string]string{"content.xml": ""}), "save it as .docx"},
		{strings.NewReader("\xd0\xcf\x11\xe0\xa1\xb1"), "old Word or Excel"},
		{strings.NewReader("%PDF-1.7"), "a PDF"},
		{strings.NewReader("\x89PNG\r\n\x1a\n\x00\x00"), "not a text file"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := readAll(test.file)
		runtime.ReadMemStats(&after)
		const most = 100 << 20
		if taken := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), test.want) || taken > most {
			t.Errorf("want %q, got %v after allocating %d MB", test.want, err, taken>>20)
		}
	}
}

// FuzzParts changes the XML rather than the zip file, whose checksums would stop nearly every change.
func FuzzParts(f *testing.F) {
	f.Add(someStrings, someCells)
	f.Add(`<s><style styleId="H"><name val="heading 2"/><numId val="1"/></style><abstractNum><lvl><numFmt val="decimal"/></lvl></abstractNum></s>`, someWords)
	f.Fuzz(func(t *testing.T, extra, body string) {
		_, sheets, _ := readAll(workbook(t, extra, body))
		for _, sheet := range sheets {
			for _, row := range sheet.Rows {
				if len(row.Cells) == 0 || len(row.Cells) > maxColumns {
					t.Fatalf("a row of %d cells", len(row.Cells))
				}
			}
		}
		paragraphs, _, _ := readAll(archiveOf(t, map[string]string{documentPart: body, "word/styles.xml": extra, "word/numbering.xml": extra}))
		for _, p := range paragraphs {
			if p.Level < 0 || p.Bullet && p.Number > 0 {
				t.Fatalf("%+v", p)
			}
		}
	})
}

func TestExcelTellsBoldAndStruckRows(t *testing.T) {
	_, sheets, err := readAll(archiveOf(t, map[string]string{
		workbookPart:                 `<workbook><sheet name="Now" id="a"/></workbook>`,
		"xl/_rels/workbook.xml.rels": `<r><R Id="a" Target="a.xml"/><R Id="s" Type="x/styles" Target="s.xml"/></r>`,
		"xl/s.xml": `<s><fonts><font/><font><b/></font><font><strike/></font></fonts>` +
			`<cellXfs><xf fontId="0"/><xf fontId="1"/><xf fontId="2"/></cellXfs></s>`,
		"xl/a.xml": `<s><row><c s="1"><v>1</v></c></row><row><c s="2"><v>2</v></c></row><row><c s="9"><v>3</v></c></row></s>`,
	}))
	must.Succeed(t, err)
	want := []Row{{Line: 1, Cells: []string{"1"}, Emphasized: true}, {Line: 2, Cells: []string{"2"}, Struck: true}, {Line: 3, Cells: []string{"3"}}}
	if diff := cmp.Diff(want, sheets[0].Rows); diff != "" {
		t.Error(diff)
	}
}
