// Release builds what is handed to players. Run it from the module's root, as the Makefile does.
//
//	release web DIR            build the site
//	release flags              print the flags that it is compiled with
//	release serve DIR ADDRESS  serve a built site
//	release dist DIR VERSION   build an archive for each platform, with checksums
package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"

	"example.com/thicket/game/internal/release/site"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "web":
		return buildSite(args[1], "")
	case len(args) == 1 && args[0] == "flags":
		fmt.Println(strings.Join(site.CompilerFlags(), " "))
		return nil
	case len(args) == 3 && args[0] == "serve":
		listener, err := net.Listen("tcp", args[2])
		if err != nil {
			return err
		}
		fmt.Printf("Thicket is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
		return http.Serve(listener, site.Handler(args[1]))
	case len(args) == 3 && args[0] == "dist":
		return dist(args[1], args[2])
	}
	return errors.New("usage: web DIR | flags | serve DIR ADDRESS | dist DIR VERSION")
}
