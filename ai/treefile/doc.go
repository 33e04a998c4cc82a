// Package treefile reads and writes tree files: BehaviorTree.CPP's XML, version
// 4, with a Blackboard element that declares keys.
//
// It reads files as people save them, which is often not well-formed XML, and
// reads version 3 as its version 4 equivalent. [File.Bytes] writes
// well-formed version 4 in UTF-8, and keeps the comments and layout of what was
// read. [File.Patch] changes only the lines that were edited.
//
// # Limits
//
// A file, together with all that it includes, may have 16 MiB, 200,000
// elements, 10,000 keys and 256 files. Elements may nest 256 deep, and have 256
// attributes each. Within these limits, time and memory grow linearly. No
// entity is expanded, and nothing is fetched from a network.
package treefile

const (
	maxFileSize    = 16 << 20
	maxElements    = 200_000
	maxKeys        = 10_000
	maxFiles       = 256
	maxNesting     = 256
	maxAttrs       = 256
	maxDiagnostics = 200
)
