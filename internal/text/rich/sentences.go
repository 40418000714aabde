package rich

import "regexp"

var sentenceEnd = regexp.MustCompile(`[.!?][”’")]* +`)

// SentenceEnds returns where each of a text's sentences ends, in bytes. The last is its length.
func SentenceEnds(text Text) (ends []int) {
	whole := text.String()
	for _, stop := range sentenceEnd.FindAllStringIndex(whole, -1) {
		if stop[1] < len(whole) {
			ends = append(ends, stop[1])
		}
	}
	return append(ends, len(whole))
}

// Cut returns the part of a text between two bytes.
func Cut(text Text, from, to int) (part Text) {
	for _, span := range text {
		length := len(span.Text)
		span.Text = span.Text[min(length, max(0, from)):min(length, max(0, to))]
		if span.Text != "" {
			part = append(part, span)
		}
		from -= length
		to -= length
	}
	return part
}
