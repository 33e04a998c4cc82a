package ai

import (
	"encoding/json"
	"fmt"
)

// Left alone, package json would write each type that hides its fields as {},
// and a saved game would lose it unseen. So each either gives its bytes or refuses.

// MarshalJSON gives what MarshalBinary does, as JSON has a []byte. Decode it into one, for Load.
func (in *Instance[A]) MarshalJSON() ([]byte, error) { return asJSON(in.MarshalBinary()) }

// MarshalJSON is as [Instance.MarshalJSON].
func (g Group) MarshalJSON() ([]byte, error) { return asJSON(g.MarshalBinary()) }

// MarshalJSON is as [Instance.MarshalJSON].
func (t *Tuning) MarshalJSON() ([]byte, error) { return asJSON(t.MarshalBinary()) }

// MarshalJSON gives what MarshalBinary does, as JSON has a []byte.
func (v Value) MarshalJSON() ([]byte, error) { return asJSON(v.MarshalBinary()) }

// UnmarshalJSON reads what MarshalJSON gives. For null and {} it changes nothing.
func (v *Value) UnmarshalJSON(text []byte) error {
	if string(text) == "null" || string(text) == "{}" {
		return nil
	}
	var data []byte
	if err := json.Unmarshal(text, &data); err != nil {
		return err
	}
	return v.UnmarshalBinary(data)
}

func asJSON(data []byte, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(data)
}

func onlyInMemory(typeName string) ([]byte, error) {
	return nil, fmt.Errorf("an ai.%s lives only in memory: leave it out, and save each Instance, Group and Tuning", typeName)
}

// MarshalJSON always fails.
func (Snapshot) MarshalJSON() ([]byte, error) { return onlyInMemory("Snapshot") }

// MarshalJSON always fails.
func (Checkpoint) MarshalJSON() ([]byte, error) { return onlyInMemory("Checkpoint") }

// MarshalJSON always fails.
func (*Counts) MarshalJSON() ([]byte, error) { return onlyInMemory("Counts") }

// MarshalJSON always fails.
func (*Program[A]) MarshalJSON() ([]byte, error) { return onlyInMemory("Program") }

// MarshalJSON always fails.
func (*Registry[A]) MarshalJSON() ([]byte, error) { return onlyInMemory("Registry") }

// MarshalJSON always fails.
func (*Setup) MarshalJSON() ([]byte, error) { return onlyInMemory("Setup") }

// MarshalJSON always fails.
func (View) MarshalJSON() ([]byte, error) { return onlyInMemory("View") }

// MarshalJSON always fails.
func (Context) MarshalJSON() ([]byte, error) { return onlyInMemory("Context") }

// MarshalJSON always fails.
func (Key[T]) MarshalJSON() ([]byte, error) { return onlyInMemory("Key") }

// MarshalJSON always fails.
func (HostKey[T]) MarshalJSON() ([]byte, error) { return onlyInMemory("HostKey") }

// MarshalJSON always fails.
func (Param[T]) MarshalJSON() ([]byte, error) { return onlyInMemory("Param") }

// MarshalJSON always fails.
func (HostParam[T]) MarshalJSON() ([]byte, error) { return onlyInMemory("HostParam") }

// MarshalJSON always fails.
func (Memory[T]) MarshalJSON() ([]byte, error) { return onlyInMemory("Memory") }

// MarshalJSON always fails.
func (Held[T]) MarshalJSON() ([]byte, error) { return onlyInMemory("Held") }

// MarshalJSON always fails.
func (Alarm) MarshalJSON() ([]byte, error) { return onlyInMemory("Alarm") }

// MarshalJSON always fails.
func (Formula) MarshalJSON() ([]byte, error) { return onlyInMemory("Formula") }

// MarshalJSON always fails.
func (Step) MarshalJSON() ([]byte, error) { return onlyInMemory("Step") }
