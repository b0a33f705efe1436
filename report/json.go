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

	err = cmp.Or(writeJSONList(out, "priorities", r.Priorities, newJSONPriority), writeJSONResults(out, "results", r.Results, false))
	c := r.Comparison
	if c != nil {
		out.put(",\n  \"comparison\": {\"with\": ", jsonString(c.With))
		err = cmp.Or(err, writeJSONResults(out, "fixed", c.Fixed, true), writeJSONResults(out, "unverified", c.Unverified, true))
		out.put("}")
	}
	err = cmp.Or(err,
		writeJSONList(out, "passes", listPasses(r.Passes), asItIs),
		writeJSONList(out, "frameworks", r.Frameworks, asItIs),
		writeJSONList(out, "history", r.History, asItIs),
		writeJSONList(out, "held", r.Held, asItIs),
		writeJSONList(out, "groups", r.Groups, asItIs),
		writeJSONList(out, "rules", r.Rules, asItIs),
		writeJSONList(out, "exhibits", r.Exhibits, newJSONExhibit),
		writeJSONList(out, "guardrails", r.Guardrails, asItIs))
	out.put("\n}\n")
	return err
}

func asItIs[T any](item *T) *T { return item }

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
