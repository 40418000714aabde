// Package ocr reads the kiosk's screen from its pixels alone, with Tesseract.
// Tesseract misses light words on dark buttons, so it is given each box by itself, in black on white.
package ocr

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// A Reader remembers what it has read, since most of a screen is like the one before.
type Reader struct {
	dir   string
	known map[string]string
}

// NewReader returns one that keeps its working files in a folder.
func NewReader(dir string) *Reader { return &Reader{dir: dir, known: map[string]string{}} }

// Read returns the words in a picture.
func (r *Reader) Read(picture *image.RGBA) (Page, error) {
	page := Page{width: picture.Rect.Dx()}
	var files, unread []string
	all := patches(picture)
	for _, patch := range all {
		ink := patch.ink(picture, all)
		if ink == nil {
			continue
		}
		var file bytes.Buffer
		if err := png.Encode(&file, ink); err != nil {
			return Page{}, err
		}
		page.boxes = append(page.boxes, box{bounds: patch.bounds})
		files = append(files, file.String())
		if _, isKnown := r.known[file.String()]; !isKnown {
			unread = append(unread, file.String())
		}
	}
	if err := r.learn(unread); err != nil {
		return Page{}, err
	}
	for i, file := range files {
		page.boxes[i].text = r.known[file]
	}
	return page, nil
}

// learn reads the contents of some PNG files, all in one run of Tesseract.
func (r *Reader) learn(files []string) error {
	if len(files) == 0 {
		return nil
	}
	var list strings.Builder
	for i, file := range files {
		path := filepath.Join(r.dir, strconv.Itoa(i)+".png")
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			return err
		}
		fmt.Fprintln(&list, path)
	}
	const oneBlockOfText = "6"
	tesseract := exec.Command("tesseract", "stdin", "stdout", "--psm", oneBlockOfText, "-c", "tessedit_do_invert=0")
	tesseract.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1")
	tesseract.Stdin = strings.NewReader(list.String())
	output, err := tesseract.Output()
	if err != nil {
		return fmt.Errorf("running tesseract: %w", err)
	}
	texts := strings.Split(string(output), "\f")
	if len(texts) < len(files) {
		return fmt.Errorf("tesseract read %d of %d pictures", len(texts), len(files))
	}
	for i, file := range files {
		r.known[file] = strings.Join(strings.Fields(texts[i]), " ")
	}
	return nil
}
