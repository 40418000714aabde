package testvm

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

// A Card is a memory card, kept as a qcow2 file of what has been written since it was made or copied.
type Card struct {
	Path string
	tb   testing.TB
}

// A Span is a run of bytes on a card.
type Span struct{ Start, Length int64 }

// End returns the first byte after the span.
func (s Span) End() int64 { return s.Start + s.Length }

// WriteCard makes a card of some size at a path, with an image written to it.
func WriteCard(tb testing.TB, path, image string, size int64) Card {
	tb.Helper()
	run(tb, exec.Command("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", image, path, strconv.FormatInt(size, 10)))
	return CardAt(tb, path)
}

// CardAt returns a card that was made earlier.
func CardAt(tb testing.TB, path string) Card { return Card{Path: path, tb: tb} }

// Copy makes a copy at a path. The first card must not be written to after that.
func (c Card) Copy(path string) Card {
	c.tb.Helper()
	run(c.tb, exec.Command("qemu-img", "create", "-f", "qcow2", "-F", "qcow2", "-b", c.Path, path))
	return CardAt(c.tb, path)
}

// Extract returns the path of a file that holds a span of the card.
func (c Card) Extract(span Span) string {
	c.tb.Helper()
	path := filepath.Join(c.tb.TempDir(), "span")
	source := fmt.Sprintf("driver=raw,offset=%d,size=%d,file.driver=qcow2,file.file.filename=%s", span.Start, span.Length, c.Path)
	run(c.tb, exec.Command("qemu-img", "convert", "--force-share", "--image-opts", source, path))
	return path
}

// Read returns a span of the card.
func (c Card) Read(span Span) []byte {
	c.tb.Helper()
	content, err := os.ReadFile(c.Extract(span))
	if err != nil {
		c.tb.Fatal(err)
	}
	return content
}

// Write puts the content of a file on the card.
func (c Card) Write(span Span, path string) {
	c.tb.Helper()
	run(c.tb, exec.Command("qemu-io", "-c", fmt.Sprintf("write -s %s %d %d", path, span.Start, span.Length), c.Path))
}

// Partition returns where a partition is, counting from 1.
func (c Card) Partition(number int) Span {
	c.tb.Helper()
	const sector = 512
	var mbr struct {
		_          [446]byte
		Partitions [4]struct {
			_              [8]byte
			First, Sectors uint32
		}
	}
	if _, err := binary.Decode(c.Read(Span{Length: sector}), binary.LittleEndian, &mbr); err != nil {
		c.tb.Fatal(err)
	}
	entry := mbr.Partitions[number-1]
	return Span{Start: int64(entry.First) * sector, Length: int64(entry.Sectors) * sector}
}

// Written returns the spans that have been written to since the card was made or copied, in order.
func (c Card) Written() (written []Span) {
	c.tb.Helper()
	var extents []struct {
		Span
		// Depth is how many copies back the bytes were written.
		Depth   int
		Present bool
	}
	listing := run(c.tb, exec.Command("qemu-img", "map", "--force-share", "--output", "json", c.Path))
	if err := json.Unmarshal([]byte(listing), &extents); err != nil {
		c.tb.Fatal(err)
	}
	for _, extent := range extents {
		if extent.Present && extent.Depth == 0 {
			written = append(written, extent.Span)
		}
	}
	return written
}
