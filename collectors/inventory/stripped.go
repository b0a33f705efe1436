package inventory

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/snapshot"
	"github.com/bailiwick-scan/bailiwick/collectors/stripped"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var (
	notExported = model.Unknown(model.Stripped, "an export leaves it out; scan cloud reads it from its own service")
	notAsked    = model.Unknown(model.Stripped, "Cloud Asset leaves it out, and the audit did not get it from its own service")
	notRecorded = model.Unknown(model.Undecided, "a snapshot of the first release does not say whether it holds all keys")
)

// markStripped makes unknown what Cloud Asset leaves out: of all of an export, and of those lines of a
// snapshot that the audit did not complete.
func markStripped(records []record, needs model.Needs, headers []snapshot.Header) {
	unknown, isSnapshot := notExported, len(headers) > 0
	if isSnapshot {
		unknown = notAsked
	}
	if slices.ContainsFunc(headers, func(h snapshot.Header) bool { return !h.MarksStripped }) {
		markFirstRelease(records)
	}
	byType := map[string][]*model.Resource{}
	for _, r := range records {
		if r.part == partAsset && (r.stripped || !isSnapshot) && stripped.Of(r.resource.Type).Fields != nil {
			byType[r.resource.Type] = append(byType[r.resource.Type], r.resource)
		}
	}
	for assetType, resources := range byType {
		var markers []func(*model.Value) *model.Value
		for _, field := range stripped.Of(assetType).Read(needs.Of(assetType).Field("data")) {
			shows := func(r *model.Resource) bool { return stripped.Conditions{field.Path}.Hold(r.Data) }
			if field.Protects && !isSnapshot && slices.ContainsFunc(resources, shows) {
				continue
			}
			mark := unknown
			if field.Everywhere() && !isSnapshot {
				mark = model.NeverExported
			}
			markers = append(markers, field.Marker(mark))
		}
		applyMarkers(resources, markers)
	}
}

// applyMarkers changes the data of resources of one type. Those that shared their data, or its keys, still do.
func applyMarkers(resources []*model.Resource, markers []func(*model.Value) *model.Value) {
	const many = 1 << 10
	var room slabs
	if len(resources) > many {
		room = newSlabs()
	}
	marked, keys := memo.Cache[*model.Value, *model.Value]{Limit: many}, memo.Cache[string, []string]{Limit: many}
	mark := func(original *model.Value) *model.Value {
		data := original
		for _, marker := range markers {
			data = marker(data)
		}
		if data == original {
			return data
		}
		kept := room.nodes.New(*data)
		kept.Keys = keys.Get(strings.Join(data.Keys, "\xff"), func(string) []string { return data.Keys })
		kept.Items = room.items.Clone(data.Items)
		return kept
	}
	for _, r := range resources {
		r.Data = marked.Get(r.Data, mark)
	}
}

// markFirstRelease keeps the verdicts of that release's snapshots. It judged the values that a project's
// metadata showed, but never took a key for absent unless Cloud Asset promises it.
func markFirstRelease(records []record) {
	for _, r := range records {
		if r.resource.Type == compute+"Project" && !r.stripped {
			field := stripped.Of(r.resource.Type).Fields[0]
			r.resource.Data = field.Appender(model.Fields{"key": notRecorded})(r.resource.Data)
		}
	}
}
