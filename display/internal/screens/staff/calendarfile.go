package staff

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/files/icsfile"
	"headtable/internal/room"
	"headtable/internal/room/calendar"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
)

// A calendarImport is a file on its way in, with the events that the kiosk had when it was read.
type calendarImport struct {
	*Area
	file   calendar.File
	events []calendar.Event
}

func (s *Area) importCalendar() {
	pickFile(s, "calendar file, ending in .ics,", []string{".ics"}, icsfile.ReadFile, func(file calendar.File) {
		s.withEvents(func(events []calendar.Event) {
			c := calendarImport{s, file, events}
			c.plan(calendar.Choice{}, c.askWhich)
		})
	})
}

func (c calendarImport) plan(choice calendar.Choice, then func(calendar.Choice, calendar.Import)) {
	today := c.midnight()
	work := func() (calendar.Import, error) { return calendar.Plan(c.events, c.file, choice, today), nil }
	fetch(c.Area, "Comparing the calendars.", work, func(plan calendar.Import) { then(choice, plan) })
}

// askWhich asks about each calendar that the file might be a newer copy of, until staff say that it is.
func (c calendarImport) askWhich(choice calendar.Choice, plan calendar.Import) {
	if len(plan.Doubts) == 0 {
		c.preview(choice, plan)
		return
	}
	name := plan.Doubts[0]
	plan.Doubts = plan.Doubts[1:]
	text := fmt.Sprintf("Is this a newer copy of “%s”? If so, events that are no longer in it will go. You will see them first.", ui.Clip(name, 2*labelEms))
	dialog.Ask(c.nav, "Which calendar?", text,
		dialog.Answer{Label: "No, another one", Do: func() { c.askWhich(choice, plan) }},
		dialog.Answer{Label: "Yes, the same", Do: func() { c.plan(calendar.Choice{Replaces: name}, c.preview) }})
}

// preview puts what will be removed first, since that is what could do harm.
func (c calendarImport) preview(choice calendar.Choice, plan calendar.Import) {
	lists := slices.Concat(
		differenceList("To remove", plan.Removed), differenceList("Left out", plan.LeftOut),
		differenceList("To change", plan.Changed), differenceList("To add", plan.Added))
	private := ""
	if plan.Private > 0 {
		private = fmt.Sprintf("The file has %s, which the kiosk leaves out.", words.Count(plan.Private, "private event"))
	}
	if plan.IsNothing() {
		parts := append([]rich.Part{dialog.Paragraphs("", "There is nothing to add, change or remove.", private)}, lists...)
		// It is still saved, so that the kiosk knows this calendar next time.
		save := func() {
			c.change(func(k room.Keeper) error {
				_, err := k.ImportCalendar(c.events, plan)
				return err
			}, nil)
		}
		dialog.Show(c.nav, "Nothing new", parts, dialog.Answer{Label: "All right", Do: save})
		return
	}
	counts := fmt.Sprintf("%s to add, %s to change and %s to remove.",
		words.Number(len(plan.Added)), words.Number(len(plan.Changed)), words.Number(len(plan.Removed)))
	parts := append([]rich.Part{dialog.Paragraphs("", counts, private)}, lists...)
	dialog.Show(c.nav, "Bring this in?", parts, dialog.Answer{Label: "Bring it in", Do: func() { c.confirm(choice, plan) }})
}

// confirm gives a way out for two calendars that happen to have one name.
func (c calendarImport) confirm(choice calendar.Choice, plan calendar.Import) {
	if plan.Lacking == 0 || choice.Replaces != "" {
		c.save(plan)
		return
	}
	choice.KeepsLacking = true
	text := fmt.Sprintf("The kiosk has %s that this calendar no longer has.", words.Count(plan.Lacking, "event"))
	dialog.Ask(c.nav, "Remove what has gone?", text,
		dialog.Answer{Label: "Keep", Do: func() { c.plan(choice, c.confirm) }},
		dialog.Answer{Label: "Remove", Do: func() { c.save(plan) }})
}

func differenceList(title string, all []calendar.Difference) []rich.Part {
	const mostListed = 200
	if len(all) == 0 {
		return nil
	}
	part := rich.Part{Title: title}
	for _, d := range all[:min(len(all), mostListed)] {
		part.Blocks = append(part.Blocks, rich.Line(d.Name+": ", d.Detail))
	}
	if len(all) > mostListed {
		part.Blocks = append(part.Blocks, rich.Plain(fmt.Sprintf("There are %s in all.", words.Number(len(all)))))
	}
	return []rich.Part{part}
}

func (c calendarImport) save(plan calendar.Import) {
	var undo room.CalendarUndo
	c.change(func(k room.Keeper) (err error) {
		undo, err = k.ImportCalendar(c.events, plan)
		return err
	}, func() {
		c.calendarUndo = &undo
		dialog.Ask(c.nav, "Calendar", plan.Outcome(), dialog.Answer{Label: "Undo", Do: c.undoCalendar}, dialog.Answer{Label: "All right"})
	})
}

func (s *Area) askToUndoCalendar() {
	dialog.Confirm(s.nav, "Undo the last file?", "What it added goes, and what it changed or removed comes back.",
		"Leave it", "Undo", s.undoCalendar)
}

func (s *Area) undoCalendar() {
	undo := *s.calendarUndo
	s.change(func(k room.Keeper) error { return k.UndoImport(undo) }, func() {
		s.calendarUndo = nil
		dialog.Tell(s.nav, "Undone", "The calendar is as it was before that file.")
	})
}
