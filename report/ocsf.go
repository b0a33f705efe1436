package report

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// An ocsfBuilder makes the events of one report. It is safe for concurrent use.
type ocsfBuilder struct {
	report *model.Report
	// blank has what all events share.
	blank    ocsfEvent
	controls model.ControlIndex
}

// writeOCSF writes one Compliance Finding a line. Earlier findings come before the results, so that the last
// event with an id is the current one.
func writeOCSF(out stream, r *model.Report, _ Options) error {
	b := &ocsfBuilder{report: r, controls: model.IndexControls(r.Frameworks), blank: ocsfEvent{
		Category: ocsfCategory, CategoryName: "Findings", Class: ocsfClass, ClassName: "Compliance Finding", Time: r.Time.UnixMilli(),
		Metadata: ocsfMetadata{Version: ocsfVersion, Profiles: []string{"cloud"}, Product: ocsfProduct{toolName, toolName, r.Version}},
	}}
	errs := []error{writeJSONLines(out, remarksOf(r), b.remark)}
	c := r.Comparison
	if c != nil {
		errs = append(errs, writeJSONLines(out, c.Fixed, b.fixed), writeJSONLines(out, c.Unverified, b.unverified))
	}
	return cmp.Or(append(errs, writeJSONLines(out, r.Results, b.result))...)
}

func (b *ocsfBuilder) result(r *model.Result) ocsfEvent {
	event := b.finding(r)
	event.Unmapped.Blocks, event.Unmapped.Change, event.Unmapped.Command = r.Blocks, changeNames[r.Change], r.Command()
	switch {
	case r.Verdict == model.VerdictPass:
		event.setSeverity(0)
		event.setStatus(ocsfResolved)
	case r.Waiver != nil:
		event.setStatus(ocsfSuppressed)
		event.StatusDetail = describeWaiver(r.Waiver)
	}
	if r.Change == model.Unchanged {
		event.setActivity(ocsfUpdate)
	}
	event.Finding.LastSeen = event.Time
	return event
}

func (b *ocsfBuilder) fixed(r *model.Result) ocsfEvent {
	event := b.finding(r)
	event.setActivity(ocsfClose)
	event.setStatus(ocsfResolved)
	event.setVerdict(model.VerdictPass)
	event.Unmapped.Change = changeFixed
	return event
}

func (b *ocsfBuilder) unverified(r *model.Result) ocsfEvent {
	event := b.finding(r)
	event.setActivity(ocsfUpdate)
	event.setVerdict(model.VerdictUnknown)
	event.StatusDetail, event.Unmapped.Change = "this scan could not check it again", changeUnverified
	return event
}

// finding returns the event of an open finding that is seen for the first time.
func (b *ocsfBuilder) finding(r *model.Result) ocsfEvent {
	subject := r.Subject
	event := b.open(r.Severity, r.Verdict, r.Message, subject.Project())
	event.Finding = ocsfFinding{
		UID: r.ID(), Title: cmp.Or(r.Rule.Title, r.Rule.ID), Types: []string{"finding"},
		Analytic: &ocsfAnalytic{UID: r.Rule.ID, TypeID: ocsfRule, Type: "Rule"},
	}
	if r.FirstSeen != 0 {
		event.Finding.FirstSeen = r.FirstSeen.Time().UnixMilli()
	}
	event.Compliance.Control = r.Rule.ID
	if len(r.Rule.Baselines) > 0 {
		event.Compliance.Standards = r.Rule.Baselines
	}
	for _, ref := range b.controls.Of(r.Class()) {
		event.Compliance.Requirements = append(event.Compliance.Requirements, ref.Key())
	}
	resource := ocsfResource{UID: subject.ID(), Type: subject.Type}
	if subject.Owner() != "" {
		resource.Owner = &ocsfEntity{Name: subject.Owner()}
	}
	if subject.Folder() != "" {
		resource.Group = &ocsfEntity{UID: subject.Folder()}
	}
	event.Resources = []ocsfResource{resource}
	if r.Rule.Fix != "" {
		event.Remediation = &ocsfRemediation{Desc: r.Rule.Fix, References: r.Rule.Links}
	}
	place, _ := r.Place()
	event.Unmapped = ocsfUnmapped{Root: subject.Root(), Environment: subject.Environment(), File: place.File, Line: place.Line, Faults: r.Faults}
	return event
}

// remark gives a gap, an omission or an expired waiver an event, so that a SIEM does not take silence for a pass.
func (b *ocsfBuilder) remark(r *remark) ocsfEvent {
	var severity model.Severity
	if r.blocks {
		severity = model.High
	}
	event := b.open(severity, model.VerdictUnknown, r.message, r.Project)
	identity := sha256.Sum256([]byte(strings.Join([]string{r.kind, r.rule, r.name, r.Root, r.Environment, r.Project, r.message}, "\x00")))
	event.Finding = ocsfFinding{UID: fmt.Sprintf("%x", identity[:12]), Title: remarkTitles[r.kind] + ": " + r.name, Types: []string{r.kind}}
	event.Unmapped = ocsfUnmapped{Root: r.Root, Environment: r.Environment, File: r.file, Line: r.line, Blocks: r.blocks}
	if r.kind == remarkGap && !r.blocks {
		event.setStatus(ocsfSuppressed)
	}
	return event
}

func (b *ocsfBuilder) open(severity model.Severity, verdict model.Verdict, message, project string) ocsfEvent {
	event := b.blank
	event.setActivity(ocsfCreate)
	event.setStatus(ocsfNew)
	event.setSeverity(severity)
	event.setVerdict(verdict)
	event.Message, event.Cloud.Provider, event.Compliance.Standards = message, "GCP", b.report.Settings.Baselines
	if project != "" {
		event.Cloud.Account = &ocsfAccount{UID: project, TypeID: ocsfProject, Type: "GCP Project"}
	}
	return event
}
