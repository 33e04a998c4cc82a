//go:build !js

package ui

func hasTouchScreen() bool { return false }
