package main

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
)

func faultsOf(t *testing.T, sources ...string) []string {
	t.Helper()
	folder := fstest.MapFS{}
	for i, source := range sources {
		folder[fmt.Sprintf("p/%d.go", i)] = &fstest.MapFile{Data: []byte("package p\n" + source)}
	}
	faults, err := check(folder)
	if err != nil {
		t.Fatal(err)
	}
	return faults
}

func TestAnInitialiserMayOnlyDeclare(t *testing.T) {
	for statement, want := range map[string]int{
		"if x := f(); x {}":                0,
		"switch x := f(); x {}":            0,
		"for x = 0; x < 1; x++ {}":         0,
		"if f(); x {}":                     1,
		"if x = f(); x {}":                 1,
		"if x {} else if n++; n > 1 {}":    1,
		"switch x = f(); {}":               1,
		"switch f(); y := x.(type) {}":     1,
		"go func() { if n += 2; x {} }() ": 1,
	} {
		if got := faultsOf(t, "func g() {"+statement+"}"); len(got) != want {
			t.Errorf("%s gives %q, want %d faults", statement, got, want)
		}
	}
}

func TestMethodsAreCountedAcrossAPackagesFiles(t *testing.T) {
	var files []string
	for i := range maxMethods {
		files = append(files, fmt.Sprintf("func (t *T[A]) m%d() {}", i))
	}
	if got := faultsOf(t, files...); len(got) > 0 {
		t.Errorf("at the limit: %q", got)
	}
	got := faultsOf(t, append(files, "func (T[A]) last() {}")...)
	if want := []string{"p: T has 61 methods, and the limit is 60"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
