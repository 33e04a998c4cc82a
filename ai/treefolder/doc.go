// Package treefolder owns every state of a folder of tree files, and sees that
// none of them is lost. A [Build] keeps them compiled, into whatever its user makes of a tree.
//
// A file has up to four layers. The uppermost is the one in use:
//
//	borrowed   from a link or a drop, until the user keeps it or gives it back
//	edited     changed by the user, and autosaved, but not saved
//	saved      in the user's folder
//	shipped    built into the program
//
// Whatever leaves a layer, and is the user's, is first kept as an earlier
// [Version]. If that fails, nothing changes until the user consents: see [Refusal].
//
// Several running programs may share one folder. None of them rewrites a file
// of another's, and each looks at the saved file again just before replacing it.
package treefolder
