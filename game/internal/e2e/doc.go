// Package e2e drives the real game with real input: the desktop binary as an
// Ebitengine guest, tick by tick, and the web build in Chromium. Its tests have
// the build tag e2e, and need a display. With THICKET_SHOTS set to a folder,
// they save screenshots there.
package e2e
