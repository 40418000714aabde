package scorers_test

import (
	"testing"

	"headtable/internal/testing/testscore"
)

func TestAdjustment(t *testing.T) {
	testscore.Try(t, "hearts", testscore.Trials{
		"can end a game": {3, nil, `{"adjust":[100,0,5],"note":"Revoke"}`, "[100 0 5] won [1]"},
		"on its own":     {3, nil, `{"adjust":[1,0,0],"points":[26,0,0]}`, "cannot be in the same entry"},
		"of nothing":     {3, nil, testscore.Adjust(0, 0, 0), "changes nothing"},
	})
}
