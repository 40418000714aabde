package paper

import "headtable/internal/text/rich"

// Agenda is [Report] for a list of days. A day stays on one page, or if it is very long has its heading again on the next.
func Agenda(f Format, title, subtitle string, days ...rich.Part) Document {
	s := setter{width: f.area().w, size: f.size(12), rows: f.title(title, subtitle)}
	for _, day := range days {
		first := len(s.rows)
		s.ruledHeading(day.Title)
		heading := stacked(s.rows[first:])
		events := len(s.rows)
		for _, block := range day.Blocks {
			s.block(block)
		}
		isShort := stacked(s.rows[first:]).height < f.body().h/2
		for i := events; i < len(s.rows); i++ {
			s.rows[i].held = s.rows[i].held || isShort
			s.rows[i].header = &heading
		}
	}
	return f.finishReport(title, s, days)
}

// stacked returns some rows as one.
func stacked(rows []row) row {
	var whole row
	tops := make([]float64, len(rows))
	for i, r := range rows {
		if i > 0 {
			whole.height += r.gap
		}
		tops[i] = whole.height
		whole.height += r.height
	}
	whole.draw = func(c *canvas, x, y float64) {
		for i, r := range rows {
			r.draw(c, x, y+tops[i])
		}
	}
	return whole
}
