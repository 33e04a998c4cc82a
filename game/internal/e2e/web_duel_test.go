//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/duel"
)

func TestADuelLinkGivesAFreshProfileTheResultOfTheCommandLine(t *testing.T) {
	const squads = "../../../assets/squads/"
	var printed strings.Builder
	cli.Main([]string{"duel", "-json", squads + "starters/squad.xml", squads + "3-focus.xml"}, nil, &printed, &printed, nil)
	var report struct {
		Results []struct {
			Won  int `json:"a_won"`
			Lost int `json:"b_won"`
		}
	}
	if err := json.Unmarshal([]byte(printed.String()), &report); err != nil {
		t.Fatal(&printed)
	}
	score := report.Results[0]
	want := fmt.Sprintf("A draw, %d all", score.Won)
	if score.Won > score.Lost {
		want = fmt.Sprintf("You win, %d to %d", score.Won, score.Lost)
	} else if score.Won < score.Lost {
		want = fmt.Sprintf("They win, %d to %d", score.Lost, score.Won)
	}

	origin, v := serve(t, staticHost), browse(t)
	v.open(origin + subPath + must(must(duel.Rivals())[2].Link()))
	v.await("The Firing Squad challenges you")
	v.await(want)
	v.shot("duel")
	v.click("Read theirs")
	v.await("Call the prey")
	v.expectTidy(origin)
}
