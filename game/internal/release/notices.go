package main

import (
	"bytes"
	_ "embed" // for the fonts' licence
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

// openFontLicence covers most of the glyphs of bitmapFont, whose module names it and lacks its text.
//
//go:embed OFL.txt
var openFontLicence string

const bitmapFont = "github.com/hajimehoshi/bitmapfont/v4"

// fontNotices are the licences of the fonts that are embedded, by package, which their modules keep apart.
func fontNotices() map[string]string {
	return map[string]string{
		"golang.org/x/image/font/gofont/goregular": "font/gofont/ttfs/README",
		bitmapFont: "README.md",
	}
}

// notices gathers the licences of Go and of each module that a platform's build links.
func notices(p platform) ([]byte, error) {
	list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{$.ImportPath}}\t{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", ".")
	list.Env = p.env()
	packages, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the modules: %w", err)
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	var done []string
	for line := range strings.Lines("runtime\tThe Go standard library\t" + string(goRoot) + string(packages)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		pkg, module, dir := fields[0], fields[1], fields[2]
		var names []string
		if !slices.Contains(done, module) {
			done, names = append(done, module), licenceFiles(dir)
			if names == nil {
				return nil, fmt.Errorf("%s has no licence file", module)
			}
		}
		if name, ok := fontNotices()[pkg]; ok {
			names = append(names, name)
		}
		for _, name := range names {
			text, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&out, "==== %s: %s ====\n\n%s\n\n", module, name, text)
		}
	}
	fmt.Fprintf(&out, "==== Glyphs of %s, which the desktop builds embed ====\n\n%s", bitmapFont, openFontLicence)
	return out.Bytes(), nil
}

func licenceFiles(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // the caller reports that there are none
	pattern := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	for _, e := range entries {
		if !e.IsDir() && pattern.MatchString(e.Name()) {
			names = append(names, e.Name())
		}
	}
	return names
}
