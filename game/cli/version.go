package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// stampedVersion is set by the linker for a release.
var stampedVersion string //nolint:gochecknoglobals // the linker can set nothing but a variable, and no code does

// version names the build: a release's version, or else the commit that Go recorded.
func version() string {
	name := stampedVersion
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("thicket %s (%s, %s/%s)", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
