package main

import (
	"strings"
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testbuild"
)

func TestEveryLibraryHasItsNotice(t *testing.T) {
	notices := must.Read(t, "../../NOTICES")
	modules, err := testbuild.Go("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", ".").Output()
	must.Succeed(t, err)
	for module := range strings.FieldsSeq(string(modules)) {
		if !strings.Contains(string(notices), "\n"+module+"\n") {
			t.Errorf("NOTICES lacks %s", module)
		}
	}
}
