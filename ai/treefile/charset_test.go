//go:build !js

package treefile_test

import "testing"

func TestADeclaredLegacyEncoding(t *testing.T) {
	f := parse(t, `<?xml version="1.0" encoding="Shift_JIS"?>`+inTree("<A name='\x93G'/>"))
	if got := dump(f); got != "T: A#敵" {
		t.Errorf("read %q", got)
	}
	checkWriting(t, f)
}
