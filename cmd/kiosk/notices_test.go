package main

import (
	"os"
	"strings"
	"testing"

	"headtable/internal/testing/testbuild"
)

func TestEveryLibraryHasItsNotice(t *testing.T) {
	notices, err := os.ReadFile("../../NOTICES")
	if err != nil {
		t.Fatal(err)
	}
	modules, err := testbuild.Go("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for module := range strings.FieldsSeq(string(modules)) {
		if !strings.Contains(string(notices), "\n"+module+"\n") {
			t.Errorf("NOTICES lacks %s", module)
		}
	}
}
