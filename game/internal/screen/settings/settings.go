// Package settings has the switches that the title and a fight's menu share.
package settings

import (
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/screen/kit"
)

// Settings are the switches of a profile.
type Settings struct {
	Profile *profile.Profile
	// MutedByFlag silences this run alone, until the player turns the sound on.
	MutedByFlag bool
}

// Muted reports whether the sound is off.
func (s *Settings) Muted() bool { return s.MutedByFlag || s.Profile.Muted }

// Sound says "on" or "off".
func (s *Settings) Sound() string { return onOff(!s.Muted()) }

// Shakes reports whether blows shake the screen.
func (s *Settings) Shakes() bool { return !s.Profile.NoShake }

// ToggleSound turns the sound on or off.
func (s *Settings) ToggleSound() {
	s.Profile.Muted = !s.Muted()
	s.MutedByFlag = false
}

// Items returns a menu item for each switch.
func (s *Settings) Items() []kit.Item {
	return []kit.Item{
		{Icon: "service", Label: "Sound", Detail: s.Sound(), Do: s.ToggleSound},
		{Icon: "parallel", Label: "Screen shake", Detail: onOff(s.Shakes()), Do: func() { s.Profile.NoShake = s.Shakes() }},
	}
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
