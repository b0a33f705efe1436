package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

const makeReport = "write one with --format json or -o FILE.json"

// ReadJSON reads a report that Write wrote as JSON, also after a tool has reformatted it. Equal
// resources and outcomes are shared again, so it takes about the memory of the original. Its errors
// do not name the file.
func ReadJSON(r io.Reader) (*model.Report, error) {
	reader := &jsonReader{
		rules:    map[string]*model.Rule{},
		subjects: map[subjectKey]*model.Resource{},
		outcomes: map[outcomeKey]*model.Outcome{},
		waivers:  map[string]*model.Waiver{},
		groups:   map[groupKey]*model.Group{},
	}
	var file jsonReport
	err := reader.read(jsontext.NewDecoder(textfile.NewReader(r)), &file)
	var syntax *jsontext.SyntacticError
	switch {
	case file.SchemaVersion > SchemaVersion:
		return nil, fmt.Errorf("the report has schema version %d, and this scan reads up to %d; upgrade scan", file.SchemaVersion, SchemaVersion)
	case err == nil:
		return reader.report(&file), nil
	case errors.Is(err, io.EOF):
		return nil, errors.New("it is empty, not a report; " + makeReport)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("its JSON is cut short; " + makeReport)
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("it is not valid JSON at byte %d; %s", syntax.ByteOffset, makeReport)
	case file.SchemaVersion < 1 || errors.Is(err, errNotReport):
		return nil, fmt.Errorf("%w; %s", errNotReport, makeReport)
	default:
		return nil, fmt.Errorf("it cannot be read as a report: %w; %s", withoutValue(err), makeReport)
	}
}

var errNotReport = errors.New("it is not a Bailiwick JSON report")

// withoutValue drops the text that a decoder's error quotes, since a wrong file may hold secrets.
func withoutValue(err error) error {
	if bad, ok := errors.AsType[badResult](err); ok {
		return bad
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("%s has the wrong kind of value", semantic.JSONPointer)
	}
	return err
}

// A badResult says which result cannot be read and why, without quoting it.
type badResult struct{ error }

// jsonReport is a whole report as it is read.
type jsonReport struct {
	jsonHead
	Results    []model.Result    `json:"results"`
	Comparison *model.Comparison `json:"comparison"`
	Passes     []jsonPasses      `json:"passes"`
	Frameworks []model.Framework `json:"frameworks"`
	History    []model.Counts    `json:"history"`
	Held       []model.Held      `json:"held"`
	Groups     []model.GroupSize `json:"groups"`
	Rules      []*model.Rule     `json:"rules"`
	Exhibits   []model.Exhibit   `json:"exhibits"`
	Guardrails []model.Guardrail `json:"guardrails"`
}

// A jsonReader keeps one of each thing that results share.
type jsonReader struct {
	// raw and place are the room in which each result is read.
	raw   jsonResult
	place model.Place

	rules    map[string]*model.Rule
	subjects map[subjectKey]*model.Resource
	outcomes map[outcomeKey]*model.Outcome
	waivers  map[string]*model.Waiver
	groups   map[groupKey]*model.Group
}

type groupKey struct{ scope, folder, owner string }

type subjectKey struct{ root, environment, id string }

type outcomeKey struct {
	verdict                         model.Verdict
	severity                        model.Severity
	message, path, faults, evidence string
	elsewhere                       bool
	exposes                         int
	sharedFix                       model.SharedFix
	rule, notFor                    string
	source                          model.Source
}

func (j *jsonReader) read(dec *jsontext.Decoder, file *jsonReport) error {
	if err := json.UnmarshalDecode(dec, file, json.WithUnmarshalers(json.UnmarshalFromFunc(j.readResult))); err != nil {
		return err
	}
	if file.SchemaVersion != SchemaVersion || file.Tool.Name != toolName {
		return errNotReport
	}
	_, err := dec.ReadToken()
	if !errors.Is(err, io.EOF) {
		return errors.New("more text follows the report")
	}
	// Without these, a damaged report would read as a clean one.
	for _, member := range []struct {
		name    string
		missing bool
	}{
		{"summary", file.Summary == nil}, {"gaps", file.Gaps == nil}, {"results", file.Results == nil},
		{"rules", file.Rules == nil}, {"tallies", file.Tallies == nil},
	} {
		if member.missing {
			return fmt.Errorf("%q is missing", member.name)
		}
	}
	if slices.Contains(file.Rules, nil) || slices.Contains(file.Waivers, nil) {
		return errors.New("a rule or waiver is null")
	}
	return nil
}

// report joins results to their rules, waivers and groups, which may have come before or after them.
func (j *jsonReader) report(f *jsonReport) *model.Report {
	for i, rule := range f.Rules {
		f.Rules[i] = j.rule(rule.ID)
		*f.Rules[i] = *rule
	}
	for i, waiver := range f.Waivers {
		f.Waivers[i] = j.waiver(waiver)
		*f.Waivers[i] = *waiver
	}
	for i, listed := range f.Groups {
		read := cmp.Or(listed.Group, &model.Group{})
		f.Groups[i].Group = j.group(groupKey{read.Scope, read.Folder(), read.Owner})
		*f.Groups[i].Group = *read
	}
	if !slices.IsSortedFunc(f.Results, model.CompareResults) {
		slices.SortStableFunc(f.Results, model.CompareResults)
	}
	return &model.Report{
		Version: f.Tool.Version, RulesDigest: f.Tool.RulesDigest, Kind: f.Kind, Time: f.Time, ReadTime: f.ReadTime, Inputs: f.Inputs, Settings: f.Settings, Shard: f.Shard,
		Resources: f.Summary.Resources, Judged: f.Summary.Judged, Rules: f.Rules, Tallies: f.Tallies, Results: f.Results, Exhibits: f.Exhibits,
		Unchecked: f.Unchecked, Skipped: f.Skipped, Gaps: f.Gaps, LeftOut: f.LeftOut, Waivers: f.Waivers, Notes: f.Notes,
		Comparison: f.Comparison, Snapshot: f.Estate, Guardrails: f.Guardrails, Frameworks: f.Frameworks, FirstRelease: f.LeftOut == nil,
		Passes: readPasses(f.Passes), History: f.History, Held: f.Held, Groups: f.Groups,
	}
}

func (j *jsonReader) readResult(dec *jsontext.Decoder, into *model.Result) error {
	j.raw, j.place = jsonResult{}, model.Place{}
	j.raw.Place = &j.place
	if err := json.UnmarshalDecode(dec, &j.raw); err != nil {
		return err
	}
	result, err := j.result(&j.raw)
	if err != nil {
		return badResult{fmt.Errorf("%s %w", dec.StackPointer(), err)}
	}
	*into = result
	return nil
}

func (j *jsonReader) result(raw *jsonResult) (model.Result, error) {
	change := slices.Index(changeNames[:], raw.Change)
	switch {
	case raw.Rule == "":
		return model.Result{}, errors.New("names no rule")
	case raw.Verdict != model.VerdictPass && raw.Verdict != model.VerdictFail && raw.Verdict != model.VerdictUnknown:
		return model.Result{}, errors.New("has no verdict of pass, fail or unknown")
	case change < 0:
		return model.Result{}, errors.New("has a change other than new or unchanged")
	}
	subject, places := j.subject(raw)
	outcome, err := j.outcome(raw, places)
	if err == nil && raw.Command != "" {
		if outcome.StoredCommands == nil {
			outcome.StoredCommands = map[*model.Resource]string{}
		}
		outcome.StoredCommands[subject] = raw.Command
	}
	return model.Result{
		Rule: j.rule(raw.Rule), Subject: subject, Outcome: outcome, Waiver: j.waiver(raw.Waiver),
		Change: model.Change(change), Blocks: raw.Blocks, FirstSeen: model.UnixTimeOf(raw.FirstSeen),
	}, err
}

// subject also returns the places that belong to the outcome: all but an asset's line in its export.
func (j *jsonReader) subject(raw *jsonResult) (*model.Resource, []model.Place) {
	subject := model.Resource{Type: raw.Type, Scope: raw.Scope}
	declaration := model.Declaration{Address: raw.Resource, PreviousAddress: raw.PreviousAddress, Type: raw.TerraformType, Root: raw.Root, Environment: raw.Environment}
	terraform := raw.TerraformType != "" || raw.Root != "" || raw.PreviousAddress != ""
	var places []model.Place
	if len(raw.Related) > 0 || *raw.Place != (model.Place{File: raw.File, Line: raw.Line}) || (terraform || raw.Source.Declares()) && raw.File != "" {
		places = append([]model.Place{*raw.Place}, raw.Related...)
	} else {
		subject.File, subject.Line = raw.File, int32(raw.Line)
	}

	key := subjectKey{raw.Root, raw.Environment, raw.Resource}
	known := j.subjects[key]
	if known != nil && isSubject(known, raw, &subject, terraform) {
		return known, places
	}
	fresh := subject
	if raw.Project != "" {
		fresh.Scope = "projects/" + raw.Project
	}
	fresh.Group = j.group(groupKey{fresh.Scope, raw.Folder, raw.Owner})
	if terraform {
		fresh.Terraform = new(declaration)
	} else {
		fresh.Name = raw.Resource
	}
	j.subjects[key] = &fresh
	return &fresh, places
}

func isSubject(known *model.Resource, raw *jsonResult, want *model.Resource, terraform bool) bool {
	d := known.Terraform
	return known.Type == want.Type && known.File == want.File && known.Line == want.Line && known.Owner() == raw.Owner && known.Folder() == raw.Folder &&
		known.Project() == raw.Project && (raw.Project != "" || known.Scope == raw.Scope) &&
		(d != nil) == terraform && (d == nil || d.Type == raw.TerraformType && d.PreviousAddress == raw.PreviousAddress)
}

func (j *jsonReader) outcome(raw *jsonResult, places []model.Place) (*model.Outcome, error) {
	key := outcomeKey{
		rule: raw.Rule, verdict: raw.Verdict, severity: raw.Severity, message: raw.Message, path: raw.Path, elsewhere: raw.Elsewhere,
		faults: strings.Join(raw.Faults, "\x00"), notFor: strings.Join(raw.NotFor, "\x00"), evidence: string(raw.Evidence),
		exposes: *cmp.Or(raw.Exposes, new(-1)), sharedFix: *cmp.Or(raw.SharedFix, &model.SharedFix{}), source: *cmp.Or(raw.Source, &model.Source{}),
	}
	outcome := j.outcomes[key]
	if outcome == nil {
		outcome = &model.Outcome{Verdict: raw.Verdict, Severity: raw.Severity, Message: raw.Message, Path: raw.Path, Faults: slices.Clone(raw.Faults), Elsewhere: raw.Elsewhere, SharedFix: raw.SharedFix}
		outcome.Source, outcome.Exposes, outcome.NotFor = raw.Source, raw.Exposes, slices.Clone(raw.NotFor)
		if len(raw.Evidence) > 0 {
			var err error
			outcome.Evidence, err = model.ParseJSON(raw.Evidence)
			if err != nil {
				return nil, err
			}
		}
		j.outcomes[key] = outcome
	}
	if places != nil || len(raw.Route) > 0 {
		outcome = new(*outcome)
		outcome.Places, outcome.Route = places, slices.Clone(raw.Route)
	}
	return outcome, nil
}

// rule returns the one rule with this id. A rule that only fixed findings name has nothing else.
func (j *jsonReader) rule(id string) *model.Rule {
	if j.rules[id] == nil {
		j.rules[id] = &model.Rule{ID: id}
	}
	return j.rules[id]
}

// group returns the one group with this key. The list of groups adds the folders further up.
func (j *jsonReader) group(key groupKey) *model.Group {
	group := j.groups[key]
	if group == nil {
		group = &model.Group{Scope: key.scope, Owner: key.owner}
		if key.folder != "" {
			group.Folders = []string{key.folder}
		}
		j.groups[key] = group
	}
	return group
}

func (j *jsonReader) waiver(w *model.Waiver) *model.Waiver {
	if w == nil {
		return nil
	}
	key := w.Key()
	if j.waivers[key] == nil {
		j.waivers[key] = w
	}
	return j.waivers[key]
}
