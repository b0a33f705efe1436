package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/report"
)

// cisStates audits the sample organization, and returns the state of each CIS control.
func cisStates(t *testing.T, server fakecloud.Options, flags ...string) map[string]model.ControlState {
	t.Helper()
	r := runScan(t, t.TempDir(), nil, slices.Concat(serveCloud(t, fakecloud.Sample, server), flags, []string{"--baseline", "cis", "--format", "json"})...)
	audit, err := report.ReadJSON(strings.NewReader(r.stdout))
	if err != nil {
		t.Fatalf("exit %d, %v\n%s", r.code, err, r.stderr)
	}
	states := map[string]model.ControlState{}
	cis := slices.IndexFunc(audit.Frameworks, func(f model.Framework) bool { return f.ID == "cis" })
	for _, control := range audit.Frameworks[cis].Controls {
		states[control.ID] = control.State
	}
	return states
}

func TestControlsOfTypesThatDirectSkipsAreNotRun(t *testing.T) {
	t.Parallel()
	whole, direct := cisStates(t, fakecloud.Options{}), cisStates(t, fakecloud.Options{}, "--direct")
	// Buckets, Cloud SQL and Dataproc are not read directly.
	for _, id := range []string{"5.2", "6.4", "8.1"} {
		if whole[id] == model.ControlNotRun || direct[id] != model.ControlNotRun {
			t.Errorf("%s is %s in a whole audit, and %s with --direct", id, whole[id], direct[id])
		}
	}
	if legacyNetworks := "3.2"; direct[legacyNetworks] != model.ControlPass {
		t.Errorf("networks are read directly, but %s is %s", legacyNetworks, direct[legacyNetworks])
	}
}

func TestNoControlPassesBesideAGap(t *testing.T) {
	t.Parallel()
	denyOne := func(call fakecloud.Call) *fakecloud.Fault {
		if call.Content == "RESOURCE" && call.Container != "projects/3001" {
			return fakecloud.Denied
		}
		return nil
	}
	for id, state := range cisStates(t, fakecloud.Options{Fault: denyOne}) {
		if state == model.ControlPass || state == model.ControlNotApplicable {
			t.Errorf("%s is %s", id, state)
		}
	}
}
