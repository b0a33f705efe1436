package report

import (
	"cmp"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// SchemaVersion is the version of docs/report.schema.json. It rises only when a field is removed or
// changes its meaning.
const SchemaVersion = 1

// jsonHead is all of a JSON report but its lists of results, which are streamed.
type jsonHead struct {
	SchemaVersion int                    `json:"schema_version"`
	Tool          jsonTool               `json:"tool"`
	Kind          model.InputKind        `json:"mode"`
	Time          time.Time              `json:"time,omitzero"`
	ReadTime      time.Time              `json:"read_time,omitzero"`
	Inputs        []model.Input          `json:"inputs"`
	Settings      model.Settings         `json:"settings"`
	Shard         *model.Shard           `json:"shard,omitzero"`
	Estate        *model.Snapshot        `json:"estate,omitzero"`
	Summary       *jsonSummary           `json:"summary"`
	Gaps          []model.Gap            `json:"gaps"`
	LeftOut       []model.Omission       `json:"left_out,omitzero"`
	Unchecked     []model.Unchecked      `json:"unchecked"`
	Skipped       []model.Skipped        `json:"skipped"`
	Waivers       []*model.Waiver        `json:"waivers"`
	Notes         []string               `json:"notes"`
	Tallies       map[string]model.Tally `json:"tallies"`
}

type jsonTool struct {
	Name        string `json:"name"`
	Version     string `json:"version"`
	RulesDigest string `json:"rules_digest"`
}

type jsonSummary struct {
	Status    string `json:"status"`
	ExitCode  int    `json:"exit_code"`
	Resources int    `json:"resources"`
	Judged    int    `json:"judged"`
	Blocking  int    `json:"blocking"`
	model.Tally
	ExpiredWaivers int `json:"expired_waivers"`
}

func newJSONSummary(s *summary) *jsonSummary {
	return &jsonSummary{s.Status(), s.Exit, s.Resources, s.Judged, s.Blocking, s.Total, s.ExpiredWaivers}
}

type jsonResult struct {
	Rule            string           `json:"rule"`
	Resource        string           `json:"resource"`
	Type            string           `json:"type,omitzero"`
	TerraformType   string           `json:"terraform_type,omitzero"`
	Root            string           `json:"root,omitzero"`
	Environment     string           `json:"environment,omitzero"`
	PreviousAddress string           `json:"previous_address,omitzero"`
	Project         string           `json:"project,omitzero"`
	Scope           string           `json:"scope,omitzero"`
	Folder          string           `json:"folder,omitzero"`
	Owner           string           `json:"owner,omitzero"`
	Verdict         model.Verdict    `json:"verdict"`
	Severity        model.Severity   `json:"severity"`
	Message         string           `json:"message"`
	Path            string           `json:"path,omitzero"`
	Faults          []string         `json:"faults,omitempty"`
	Exposes         *int             `json:"exposes,omitzero"`
	SharedFix       *model.SharedFix `json:"shared_fix,omitzero"`
	Route           []model.Step     `json:"route,omitempty"`
	Evidence        jsontext.Value   `json:"evidence,omitzero"`
	Elsewhere       bool             `json:"elsewhere,omitzero"`
	*model.Place
	Related   []model.Place `json:"related,omitzero"`
	Source    *model.Source `json:"source,omitzero"`
	Command   string        `json:"command,omitzero"`
	Blocks    bool          `json:"blocks"`
	Change    string        `json:"change,omitzero"`
	FirstSeen time.Time     `json:"first_seen,omitzero"`
	ID        string        `json:"id"`
	Waiver    *model.Waiver `json:"waiver,omitzero"`
}

type jsonExhibit struct {
	*model.Exhibit
	Evidence jsontext.Value `json:"evidence,omitzero"`
}

// jsonOptions replace what is not UTF-8, and sort the keys of maps.
func jsonOptions() json.Options {
	return json.JoinOptions(jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
}

func writeJSON(out stream, r *model.Report, _ Options) error {
	s := summarize(r)
	// A report of the first release is known by its lack of this list, also once it has been written again.
	leftOut := r.LeftOut
	if leftOut == nil && !r.FirstRelease {
		leftOut = []model.Omission{}
	}
	head, err := json.Marshal(jsonHead{
		SchemaVersion: SchemaVersion,
		Tool:          jsonTool{Name: toolName, Version: r.Version, RulesDigest: r.RulesDigest},
		Kind:          r.Kind, Time: r.Time.UTC(), ReadTime: r.ReadTime.UTC(), Inputs: r.Inputs, Settings: r.Settings, Shard: r.Shard, Estate: r.Snapshot,
		Summary: newJSONSummary(s),
		Gaps:    r.Gaps, LeftOut: leftOut, Unchecked: r.Unchecked, Skipped: r.Skipped, Waivers: r.Waivers, Notes: r.Notes, Tallies: r.Tallies,
	}, jsonOptions(), jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	out.put(strings.TrimSuffix(string(head), "\n}"))

	err = cmp.Or(writeJSONList(out, "priorities", r.Priorities, newJSONPriority), writeJSONList(out, "results", r.Results, newJSONResult))
	if c := r.Comparison; c != nil {
		out.put(",\n  \"comparison\": {\"with\": ", jsonString(c.With))
		err = cmp.Or(err, writeJSONList(out, "fixed", c.Fixed, newEarlierJSONResult), writeJSONList(out, "unverified", c.Unverified, newEarlierJSONResult))
		out.put("}")
	}
	err = cmp.Or(err,
		writeJSONList(out, "passes", listPasses(r.Passes), asItIs),
		writeJSONList(out, "frameworks", r.Frameworks, asItIs),
		writeJSONList(out, "history", r.History, asItIs),
		writeJSONList(out, "groups", r.Groups, asItIs),
		writeJSONList(out, "rules", r.Rules, asItIs),
		writeJSONList(out, "exhibits", r.Exhibits, newJSONExhibit),
		writeJSONList(out, "guardrails", r.Guardrails, asItIs))
	out.put("\n}\n")
	return err
}

func asItIs[T any](item *T) *T { return item }

func newJSONResult(r *model.Result) jsonResult {
	subject := r.Subject
	j := jsonResult{
		Rule: r.Rule.ID, Resource: subject.ID(), Type: subject.Type, Project: subject.Project(), Folder: subject.Folder(), Owner: subject.Owner(),
		Verdict: r.Verdict, Severity: r.Severity, Message: r.Message, Path: r.Path, Faults: r.Faults, Route: r.Route, SharedFix: r.SharedFix, Exposes: r.Exposes,
		Evidence: jsonEvidence(r.Evidence), Elsewhere: r.Elsewhere, Source: r.Source, Command: r.Command(),
		Blocks: r.Blocks, Change: changeNames[r.Change], ID: r.ID(),
	}
	if r.FirstSeen != 0 {
		j.FirstSeen = r.FirstSeen.Time()
	}
	if r.Waiver != nil {
		// What a waiver refused may be long, so only the list of waivers has it.
		j.Waiver = new(*r.Waiver)
		j.Waiver.Refused, j.Waiver.FaultsFound = 0, nil
	}
	if d := subject.Terraform; d != nil {
		j.TerraformType, j.Root, j.Environment, j.PreviousAddress = d.Type, d.Root, d.Environment, d.PreviousAddress
	}
	if j.Project == "" && !subject.Sensitive {
		j.Scope = subject.Scope
	}
	if place, ok := r.Place(); ok {
		j.Place = &place
	}
	if len(r.Places) > 1 {
		j.Related = r.Places[1:]
	}
	return j
}

func newJSONExhibit(e *model.Exhibit) jsonExhibit { return jsonExhibit{e, jsonEvidence(e.Evidence)} }

// jsonEvidence falls back on text, so that one value that JSON cannot hold does not lose the report.
func jsonEvidence(evidence *model.Value) jsontext.Value {
	if evidence == nil {
		return nil
	}
	text, err := json.Marshal(evidence, jsonOptions())
	if err != nil {
		return jsontext.Value(jsonString(evidence.String()))
	}
	return text
}

func jsonString(text string) string {
	// The only error is for invalid UTF-8, which has then been replaced.
	quoted, _ := jsontext.AppendQuote(nil, text)
	return string(quoted)
}
