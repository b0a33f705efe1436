package report

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Data up to htmlPlainBytes stays readable in the file; more is compressed.
const htmlPlainBytes = 2 << 20

// A room is how much a page holds.
type room struct {
	// Beyond listed results, only the first leastListed of each rule in each state are listed. The rest are counted.
	listed, leastListed int
	// counted is the most rows that count results by project. Any more count them across projects.
	counted int
}

// htmlRoom keeps the page within what a browser opens at ease.
var htmlRoom = room{listed: 200_000, leastListed: 100, counted: 100_000}

// A table is the script's data. It has a row for each result that the page lists, and for each set of like
// results that it only counts, so that every filter gives a true count.
type table struct {
	// Counts holds the number of results that each row stands for.
	Counts   []int                  `json:"counts"`
	Columns  map[string]*column     `json:"columns"`
	Rules    map[string]ruleAdvice  `json:"rules"`
	Controls map[string]controlName `json:"controls"`
	Waivers  []string               `json:"waivers"`
	Ages     []ageRange             `json:"ages"`
}

// A column holds each distinct value once, and for each row the index of its value. The first value is null, for
// rows that do not say. A column with the same value in every row has one cell.
type column struct {
	Values []*string `json:"values"`
	Cells  []int32   `json:"cells"`

	index map[string]int32
}

type ruleAdvice struct {
	Title       string   `json:"title"`
	Description string   `json:"description"`
	Fix         string   `json:"fix"`
	Links       []string `json:"links"`
	Caution     string   `json:"caution,omitzero"`
}

// tableData returns the table as JSON or, if that is large, a JSON string of it in gzip and base64.
// The pinned results are listed in any case, since links lead to them one by one.
func tableData(all entries, waivers []waiverRow, pinned map[*model.Result]bool) (string, error) {
	r := all.report
	t := &table{Columns: map[string]*column{}, Rules: map[string]ruleAdvice{}, Controls: controlNames(r), Waivers: waiverTexts(waivers), Ages: ageRanges}
	for _, rule := range rulesOf(r) {
		t.Rules[visible(rule.ID)] = ruleAdvice{prose(rule.Title), prose(rule.Description), prose(rule.Fix), webLinks(rule), prose(rule.Caution)}
	}
	cells := newCells(r, waivers)
	rows := cells.rowsOf(all, pinned)
	for _, row := range rows {
		t.Counts = append(t.Counts, row.count)
	}
	for _, f := range cells.fields() {
		t.Columns[f.name] = fillColumn(f, rows)
	}
	if cells.err != nil {
		return "", cells.err
	}
	text, err := json.Marshal(t, jsonOptions(), jsontext.EscapeForHTML(true))
	if err != nil || len(text) <= htmlPlainBytes {
		return string(text), err
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err = zip.Write(text)
	err = errors.Join(err, zip.Close())
	return `"` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `"`, err
}

func fillColumn(f field, rows []entry) *column {
	c := &column{Values: []*string{nil}, Cells: make([]int32, len(rows)), index: map[string]int32{}}
	for i, row := range rows {
		if f.says(row) {
			c.Cells[i] = c.intern(f.value(row))
		}
	}
	if len(rows) > 0 && slices.Min(c.Cells) == slices.Max(c.Cells) {
		c.Cells = c.Cells[:1]
	}
	return c
}

func (c *column) intern(text string) int32 {
	i, ok := c.index[text]
	if !ok {
		i = int32(len(c.Values))
		c.index[text], c.Values = i, append(c.Values, new(text))
	}
	return i
}

// A rowKey is equal for results that no filter tells apart, but for those on the resource, the id or the message.
type rowKey struct {
	rule                                       *model.Rule
	evidence                                   *model.Value
	group                                      *model.Group
	state, resourceType, scope, rank, waivedBy string
	verdict                                    model.Verdict
	severity                                   model.Severity
	firstSeen                                  model.UnixTime
	change                                     model.Change
	blocks                                     bool
	known                                      knowledge
}

func (c *cells) rowKeyOf(e entry) rowKey {
	key := rowKey{
		rule: e.Rule, state: e.state, resourceType: e.Subject.Type, rank: c.ranks[e.Result], waivedBy: c.waiver(e),
		verdict: e.Verdict, severity: e.Severity, change: e.Change, blocks: e.Blocks, known: e.known,
	}
	if e.Rule.Picture != "" {
		key.evidence = e.Evidence
	}
	if e.known >= knowsProject {
		key.group, key.scope, key.firstSeen = e.Subject.Group, e.Subject.Project(), e.FirstSeen
	}
	return key
}

// rowsOf lists as many entries as the page has room for, and gathers the others.
func (c *cells) rowsOf(all entries, pinned map[*model.Result]bool) []entry {
	type ruleState struct {
		rule  *model.Rule
		state string
	}
	var listed []entry
	seen := map[ruleState]int{}
	counted := gathering{cells: c, most: knowsProject, index: map[rowKey]int{}}
	for e := range all.inOrder() {
		key := ruleState{e.Rule, e.state}
		seen[key]++
		if e.known == knowsResource && (len(listed) < htmlRoom.listed || seen[key] <= htmlRoom.leastListed || pinned[e.Result]) {
			listed = append(listed, e)
		} else {
			counted.add(e)
		}
	}
	return append(listed, counted.rows...)
}

// A gathering adds up like entries. If that leaves too many, it stops telling projects apart.
type gathering struct {
	cells *cells
	most  knowledge
	index map[rowKey]int
	rows  []entry
}

func (g *gathering) add(e entry) {
	e.known = min(e.known, g.most)
	key := g.cells.rowKeyOf(e)
	if i, ok := g.index[key]; ok {
		g.rows[i].count += e.count
		return
	}
	g.index[key], g.rows = len(g.rows), append(g.rows, e)
	if len(g.rows) > htmlRoom.counted && g.most == knowsProject {
		rows := g.rows
		g.most, g.index, g.rows = knowsEvidence, map[rowKey]int{}, nil
		for _, row := range rows {
			g.add(row)
		}
	}
}
