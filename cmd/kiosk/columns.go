package main

import (
	"fmt"
	"slices"
	"strings"

	"headtable/internal/files/namelist"
	"headtable/internal/files/office"
	"headtable/internal/slice"
)

// A way is one reading of a list of names.
type way struct {
	table namelist.Table
	namelist.Choice
}

// choose returns the one way that the flags leave.
func (c *namesImport) choose(tables []namelist.Table) (way, error) {
	var all, left []way
	for _, table := range tables {
		for _, choice := range table.Choices {
			all = append(all, way{table, choice})
		}
		if c.Sheet != "" && table.Sheet != "" && !strings.EqualFold(table.Sheet, c.Sheet) {
			continue
		}
		choices, err := c.choicesIn(table)
		if err != nil {
			return way{}, err
		}
		for _, choice := range choices {
			left = append(left, way{table, choice})
		}
	}
	if len(left) == 1 {
		return left[0], nil
	}
	flags := slice.Map(all, way.flags)
	return way{}, fmt.Errorf("the list can be read in more than one way; give %s, or name the columns with --columns", strings.Join(flags, ", or "))
}

func (w way) flags() (flags string) {
	if w.table.Sheet != "" {
		flags += fmt.Sprintf("--sheet %q ", w.table.Sheet)
	}
	if w.Order != "" {
		flags += fmt.Sprintf("--order %s ", w.Order)
	}
	return fmt.Sprintf("%sfor %q", flags, w.table.Sample(w.Roles))
}

func (c *namesImport) choicesIn(table namelist.Table) ([]namelist.Choice, error) {
	if c.Columns == nil {
		isOtherOrder := func(choice namelist.Choice) bool {
			return c.Order != "" && choice.Order != "" && string(choice.Order) != c.Order
		}
		return slices.DeleteFunc(slices.Clone(table.Choices), isOtherOrder), nil
	}
	roles := make([]namelist.Role, table.Width())
	for _, flag := range c.Columns {
		part, name, hasPart := strings.Cut(flag, "=")
		if !hasPart {
			part = string(namelist.Whole)
			name = flag
		}
		role := namelist.Role(strings.ToLower(part))
		if !slices.Contains(namelist.Roles(), role) {
			return nil, fmt.Errorf("%q is not a part of a name; use one of %v", part, namelist.Roles())
		}
		column := columnCalled(table, strings.TrimSpace(name))
		if column < 0 {
			return nil, fmt.Errorf("there is no column %q", name)
		}
		roles[column] = role
	}
	return []namelist.Choice{{Roles: roles}}, nil
}

func columnCalled(table namelist.Table, name string) int {
	for _, nameOf := range []func(int) string{table.Heading, office.Letter} {
		for column := range table.Width() {
			if strings.EqualFold(nameOf(column), name) {
				return column
			}
		}
	}
	return -1
}
