package overlay

import "testing"

func TestATestLosesOnlyWhatADormantKeyDecides(t *testing.T) {
	dormant := Dormant{Keys: []string{"mob", "alarm"}}
	for test, want := range map[string]string{
		"sees || mob":           "sees",
		"mob && near || d < 3":  "d < 3",
		"mob && !blocked":       "",
		"isset(alarm)":          "",
		"!mob":                  "!mob",
		"mobbed":                "mobbed",
		"!(a && mob && b)":      "!(a && mob && b)",
		"x == 'a || mob || b'":  "x == 'a || mob || b'",
		"a && mob && b ? c : d": "a && mob && b ? c : d",
	} {
		if left, canHold := dormant.simplify(test); left != want || canHold != (want != "") {
			t.Errorf("%s leaves %q, and can hold: %v", test, left, canHold)
		}
	}
}
