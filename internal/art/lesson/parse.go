package lesson

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"headtable/internal/art/diagram"
	"headtable/internal/text/rich"
)

const fence = "```"

// Parse reads a lesson: an emblem, and then paragraphs, each of which may have a fenced picture after it.
func Parse(source string) (*Lesson, error) {
	l := &Lesson{}
	for block := range strings.SplitSeq(strings.TrimSpace(source), "\n\n") {
		if err := l.add(strings.TrimSpace(block)); err != nil {
			return nil, fmt.Errorf("step %d: %w", len(l.Steps), err)
		}
	}
	return l, l.check()
}

func (l *Lesson) add(block string) error {
	inside, isFenced := strings.CutPrefix(block, fence)
	if !isFenced {
		l.Steps = append(l.Steps, Step{Text: withBold(block)})
		return nil
	}
	inside, isClosed := strings.CutSuffix(inside, "\n"+fence)
	if !isClosed {
		return errors.New("a picture must have a blank line before and after it, and none inside")
	}
	kind, body, _ := strings.Cut(inside, "\n")
	if l.Steps == nil {
		var emblem Step
		err := emblem.fill(kind, body)
		l.Emblem = emblem.Diagram
		return err
	}
	step := &l.Steps[len(l.Steps)-1]
	if step.Picture() != "" {
		return errors.New("a step has one picture at most")
	}
	return step.fill(kind, body)
}

func withBold(paragraph string) (text rich.Text) {
	isStrong := false
	for stretch := range strings.SplitSeq(strings.Join(strings.Fields(paragraph), " "), "**") {
		if stretch != "" {
			text = append(text, rich.Span{Text: stretch, Strong: isStrong})
		}
		isStrong = !isStrong
	}
	return text
}

// A direction is a line under a picture's rows: its verb, what it is about, and its words.
var direction = regexp.MustCompile(`^(arrow|check|right|wrong)( "[^"]+"| [a-n0-9 ]+)?: (.+)$`)

func (s *Step) fill(kind, body string) (err error) {
	if kind == "board" {
		s.Board = &rich.Picture{Board: body}
		if s.Board.String() == "" {
			return fmt.Errorf("unknown board %q", body)
		}
		return nil
	}
	var (
		rows, arrows []string
		answers      [][]string
	)
	for line := range strings.SplitSeq(body, "\n") {
		switch match := direction.FindStringSubmatch(line); {
		case match == nil:
			rows = append(rows, line)
		case match[1] == "arrow":
			arrows = append(arrows, match[3])
		case match[1] == "check":
			s.Check = match[3]
		default:
			answers = append(answers, match[1:])
		}
	}
	s.Diagram, err = diagram.Parse(diagram.Kind(kind), rows, arrows)
	for _, answer := range answers {
		if err == nil {
			err = s.addAnswers(Answer{IsRight: answer[0] == "right", Reason: answer[2]}, strings.TrimSpace(answer[1]))
		}
	}
	return err
}

// addAnswers adds a button, or an answer for each of some places.
func (s *Step) addAnswers(answer Answer, about string) error {
	if label, isButton := strings.CutPrefix(about, `"`); isButton {
		answer.Label = strings.TrimSuffix(label, `"`)
		s.Answers = append(s.Answers, answer)
		return nil
	}
	places, err := s.Diagram.ParsePlaces(about)
	if err != nil || places == nil {
		return errors.Join(err, errors.New("an answer names its places, or a button in quotation marks"))
	}
	for _, place := range places {
		if slices.ContainsFunc(s.Answers, func(other Answer) bool { return other.Place == place }) {
			return fmt.Errorf("%s has two answers", place)
		}
		answer.Place = place
		s.Answers = append(s.Answers, answer)
	}
	return nil
}
