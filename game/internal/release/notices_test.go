package main

import (
	"strings"
	"testing"
)

func TestNoticesHoldTheLicencesOfTheFonts(t *testing.T) {
	t.Chdir("../../..")
	for _, p := range []platform{{"windows", "amd64"}, web()} {
		text, err := notices(p)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{"Bigelow & Holmes", "TakWolf", "SIL OPEN FONT LICENSE Version 1.1", "OTHER DEALINGS IN THE FONT SOFTWARE."} {
			if !strings.Contains(string(text), want) {
				t.Errorf("the notices for %s lack %q", p.os, want)
			}
		}
	}
}
