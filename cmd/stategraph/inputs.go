package main

import (
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/stategraph/stategraph/puzzles"
)

// spareInputs refuses an output that would replace a file which the job reads. Maps
// have the same extensions as outputs, so that is an easy slip.
func (j *job) spareInputs(output string) error {
	target, _ := os.Stat(output)
	if target == nil || !target.Mode().IsRegular() {
		return nil
	}
	inputs := slices.Collect(maps.Values(j.settings.Options))
	inputs = append(inputs, j.flags.String("start-file"), j.flags.String("goal-file"))
	if !slices.Contains(puzzles.Names(), j.name) {
		inputs = append(inputs, j.name)
	}
	for _, input := range inputs {
		if source, err := os.Stat(input); err == nil && os.SameFile(source, target) {
			return fmt.Errorf("writing %s would replace an input of this command; give -o another name", output)
		}
	}
	return nil
}
