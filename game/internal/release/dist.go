package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"example.com/thicket/game/internal/release/site"
)

// stamp is the variable that thicket -version prints.
const stamp = "example.com/thicket/game/cli.stampedVersion"

type platform struct{ os, arch string }

func (p platform) env() []string {
	return append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0")
}

func web() platform { return platform{"js", "wasm"} }

func dist(dir, version string) error {
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("the version %q cannot be part of a file's name", version)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, p := range []platform{
		{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, web(),
	} {
		name, archive, err := pack(p, version)
		err = cmp.Or(err, os.WriteFile(filepath.Join(dir, name), archive, 0o644))
		if err != nil {
			return fmt.Errorf("%s/%s: %w", p.os, p.arch, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dir, name))
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// pack builds for a platform, and returns an archive that unpacks to one folder.
func pack(p platform, version string) (name string, archive []byte, err error) {
	staging, err := os.MkdirTemp("", "thicket")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	build, flags := p.build, "-X "+stamp+"="+version
	name = fmt.Sprintf("thicket-%s-%s-%s", version, p.os, p.arch)
	if p == web() {
		name, build = "thicket-"+version+"-web", buildSite
	}
	if err := build(filepath.Join(staging, name), flags); err != nil {
		return "", nil, err
	}
	var out bytes.Buffer
	if p.os == "windows" || p == web() {
		w := zip.NewWriter(&out)
		err = cmp.Or(w.AddFS(os.DirFS(staging)), w.Close())
		return name + ".zip", out.Bytes(), err
	}
	packer := gzip.NewWriter(&out)
	w := tar.NewWriter(packer)
	err = cmp.Or(w.AddFS(os.DirFS(staging)), w.Close(), packer.Close())
	return name + ".tar.gz", out.Bytes(), err
}

// build writes the game, its manual and its notices into a folder.
func (p platform) build(dir, linkerFlags string) error {
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w "+linkerFlags, "-o", dir+string(filepath.Separator), ".")
	cmd.Env = p.env()
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	readme, err := fs.ReadFile(os.DirFS("."), "README.md")
	return cmp.Or(err, os.WriteFile(filepath.Join(dir, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")), writeNotices(p, dir))
}

func buildSite(dir, linkerFlags string) error {
	if err := site.Build(".", dir, linkerFlags); err != nil {
		return err
	}
	return writeNotices(web(), dir)
}

func writeNotices(p platform, dir string) error {
	text, err := notices(p)
	return cmp.Or(err, os.WriteFile(filepath.Join(dir, noticesFile), text, 0o644))
}
