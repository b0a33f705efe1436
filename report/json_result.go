package report

import (
	"bytes"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// jsonResult is a result as it is read. A resultEncoder writes the same members.
type jsonResult struct {
	Rule            string `json:"rule"`
	Resource        string `json:"resource"`
	Type            string `json:"type"`
	TerraformType   string `json:"terraform_type"`
	Root            string `json:"root"`
	Environment     string `json:"environment"`
	PreviousAddress string `json:"previous_address"`
	Project         string `json:"project"`
	Scope           string `json:"scope"`
	Folder          string `json:"folder"`
	Owner           string `json:"owner"`
	jsonOutcome
	Command   string        `json:"command"`
	Blocks    bool          `json:"blocks"`
	Change    string        `json:"change"`
	FirstSeen time.Time     `json:"first_seen"`
	Waiver    *model.Waiver `json:"waiver"`
}

// jsonOutcome is the part of a result that others may share.
type jsonOutcome struct {
	Verdict   model.Verdict    `json:"verdict"`
	Severity  model.Severity   `json:"severity"`
	Message   string           `json:"message"`
	Path      string           `json:"path,omitzero"`
	Faults    []string         `json:"faults,omitempty"`
	Exposes   *int             `json:"exposes,omitzero"`
	SharedFix *model.SharedFix `json:"shared_fix,omitzero"`
	Route     []model.Step     `json:"route,omitempty"`
	Evidence  jsontext.Value   `json:"evidence,omitzero"`
	Elsewhere bool             `json:"elsewhere,omitzero"`
	NotFor    []string         `json:"not_for,omitempty"`
	*model.Place
	Related []model.Place `json:"related,omitempty"`
	Source  *model.Source `json:"source,omitzero"`
}

func newJSONOutcome(o *model.Outcome) *jsonOutcome {
	j := &jsonOutcome{
		Verdict: o.Verdict, Severity: o.Severity, Message: o.Message, Path: o.Path, Faults: o.Faults, Exposes: o.Exposes,
		SharedFix: o.SharedFix, Route: o.Route, Evidence: jsonEvidence(o.Evidence), Elsewhere: o.Elsewhere, Source: o.Source, NotFor: o.NotFor,
	}
	if len(o.Places) > 0 {
		j.Place, j.Related = &o.Places[0], o.Places[1:]
	}
	return j
}

// A resultEncoder writes results as JSON. An audit has millions, of which neighbours mostly share an outcome, so
// it encodes each outcome once, and adds the other members without reflection. It is made for a short run of results.
type resultEncoder struct {
	options  json.Options
	outcomes map[*model.Outcome][]byte
	// earlier is set for findings that this scan did not make, and so has no commands for.
	earlier bool
}

func newResultEncoder(earlier bool) *resultEncoder {
	return &resultEncoder{options: jsonOptions(), outcomes: map[*model.Outcome][]byte{}, earlier: earlier}
}

// writeJSONResults is writeJSONList for results.
func writeJSONResults(out stream, name string, results []model.Result, earlier bool) error {
	return writeList(out, name, results, func(text *bytes.Buffer, share []model.Result) error {
		encoder := newResultEncoder(earlier)
		for i := range share {
			line, err := encoder.appendMembers(append(text.AvailableBuffer(), listSeparator+"{"...), &share[i])
			if err != nil {
				return err
			}
			text.Write(append(line, '}'))
		}
		return nil
	})
}

// appendMembers appends a result without the braces around it.
func (e *resultEncoder) appendMembers(b []byte, r *model.Result) ([]byte, error) {
	outcome, err := e.outcome(r.Outcome)
	if err != nil {
		return nil, err
	}
	b = appendString(b, `"rule":`, r.Rule.ID)
	b = appendSubject(b, r.Subject)
	b = append(append(b, ','), outcome...)
	if len(r.Places) == 0 && r.Subject.File != "" {
		b = appendString(b, `,"file":`, r.Subject.File)
		if r.Subject.Line != 0 {
			b = strconv.AppendInt(append(b, `,"line":`...), int64(r.Subject.Line), 10)
		}
	}
	if !e.earlier {
		b = appendIfSet(b, `,"command":`, r.Command())
	}
	b = strconv.AppendBool(append(b, `,"blocks":`...), r.Blocks)
	b = appendIfSet(b, `,"change":`, changeNames[r.Change])
	if r.FirstSeen != 0 {
		b = append(r.FirstSeen.Time().AppendFormat(append(b, `,"first_seen":"`...), time.RFC3339), '"')
	}
	b = append(r.AppendID(append(b, `,"id":"`...)), '"')
	if r.Waiver == nil {
		return b, nil
	}
	// What else a waiver matches or refused may be long, so only the list of waivers has it.
	waiver := *r.Waiver
	waiver.ForgetOtherFindings()
	text, err := json.Marshal(&waiver, e.options)
	return append(append(b, `,"waiver":`...), text...), err
}

// outcome returns the members of an outcome.
func (e *resultEncoder) outcome(o *model.Outcome) ([]byte, error) {
	members := e.outcomes[o]
	if members != nil {
		return members, nil
	}
	text, err := json.Marshal(newJSONOutcome(o), e.options)
	if err != nil {
		return nil, err
	}
	e.outcomes[o] = text[1 : len(text)-1]
	return e.outcomes[o], nil
}

func appendSubject(b []byte, r *model.Resource) []byte {
	b = appendString(b, `,"resource":`, r.ID())
	b = appendIfSet(b, `,"type":`, r.Type)
	d := r.Terraform
	if d != nil {
		b = appendIfSet(b, `,"terraform_type":`, d.Type)
		b = appendIfSet(b, `,"root":`, d.Root)
		b = appendIfSet(b, `,"environment":`, d.Environment)
		b = appendIfSet(b, `,"previous_address":`, d.PreviousAddress)
	}
	project := r.Project()
	b = appendIfSet(b, `,"project":`, project)
	if project == "" && !r.Sensitive {
		b = appendIfSet(b, `,"scope":`, r.Scope)
	}
	b = appendIfSet(b, `,"folder":`, r.Folder())
	return appendIfSet(b, `,"owner":`, r.Owner())
}

// appendString appends some JSON, and then text as a string.
func appendString(b []byte, before, text string) []byte {
	// The only error is for invalid UTF-8, which has then been replaced.
	b, _ = jsontext.AppendQuote(append(b, before...), text)
	return b
}

func appendIfSet(b []byte, before, text string) []byte {
	if text == "" {
		return b
	}
	return appendString(b, before, text)
}

func jsonString(text string) string { return string(appendString(nil, "", text)) }
