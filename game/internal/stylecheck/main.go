// Stylecheck holds the project's code to the two rules that golangci-lint has
// no check for. It takes a folder, and reads every Go file below it, whatever
// its build tags.
//
//   - The initialiser of an if or a switch may only declare variables, so that
//     no call or assignment is hidden in front of a condition.
//   - A type has at most 60 methods.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

const maxMethods = 60

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: stylecheck FOLDER")
		os.Exit(2)
	}
	faults, err := check(os.DirFS(os.Args[1]))
	if err != nil {
		faults = append(faults, err.Error())
	}
	if len(faults) > 0 {
		fmt.Fprintln(os.Stderr, strings.Join(faults, "\n"))
		os.Exit(1)
	}
}

// check returns a line for each broken rule.
func check(folder fs.FS) ([]string, error) {
	var faults []string
	positions := token.NewFileSet()
	methods := map[string]int{} // by package folder and type
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		source, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, hidden := range hiddenEffects(file) {
			faults = append(faults, fmt.Sprintf("%s: give this statement a line of its own", positions.Position(hidden.Pos())))
		}
		for _, receiver := range receivers(file) {
			methods[path.Dir(name)+": "+receiver]++
		}
		return nil
	})
	for _, owner := range slices.Sorted(maps.Keys(methods)) {
		if methods[owner] > maxMethods {
			faults = append(faults, fmt.Sprintf("%s has %d methods, and the limit is %d", owner, methods[owner], maxMethods))
		}
	}
	return faults, err
}

// hiddenEffects returns the initialisers that do more than declare variables.
func hiddenEffects(file *ast.File) []ast.Stmt {
	var hidden []ast.Stmt
	for node := range ast.Preorder(file) {
		var initialiser ast.Stmt
		switch statement := node.(type) {
		case *ast.IfStmt:
			initialiser = statement.Init
		case *ast.SwitchStmt:
			initialiser = statement.Init
		case *ast.TypeSwitchStmt:
			initialiser = statement.Init
		}
		assignment, assigns := initialiser.(*ast.AssignStmt)
		declares := assigns && assignment.Tok == token.DEFINE
		if initialiser != nil && !declares {
			hidden = append(hidden, initialiser)
		}
	}
	return hidden
}

// receivers returns the name of each method's type.
func receivers(file *ast.File) []string {
	var names []string
	for _, declaration := range file.Decls {
		method, ok := declaration.(*ast.FuncDecl)
		if !ok || method.Recv == nil {
			continue
		}
		// The first name in T, *T and *T[A] is the type's.
		for node := range ast.Preorder(method.Recv.List[0].Type) {
			if name, ok := node.(*ast.Ident); ok {
				names = append(names, name.Name)
				break
			}
		}
	}
	return names
}
