package inventory

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/bailiwick-scan/bailiwick/collectors/stripped"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/secret"
)

// MaxMessageBytes is the limit of one message of a feed, as it is of an asset.
const MaxMessageBytes = maxRecordBytes

// contentFields are the fields of an asset that each hold one kind of content. Deleting "resource" deletes the asset.
var contentFields = map[string]contentSet{
	"resource": hasResource, "iamPolicy": hasIAM, "orgPolicy": hasOrgPolicy, "osInventory": hasOSInventory,
	"accessPolicy": hasAccessPolicy, "accessLevel": hasAccessPolicy, "servicePerimeter": hasAccessPolicy,
}

var accessFields = map[string]string{
	"accessPolicy": model.TypeAccessPolicy, "accessLevel": model.TypeAccessLevel, "servicePerimeter": model.TypeServicePerimeter,
}

// The reasons why a message cannot be read. They never quote it, since it may hold secrets.
var (
	errNotMessage   = errors.New("it is not a feed's message with an asset that has a name and an asset type")
	errEmptyMessage = errors.New("its asset has no content, as when the feed was made without --content-type")
	errLongMessage  = errors.New("it is larger than the limit of 64 MiB")
	errMessageTime  = errors.New("its time cannot be read")
)

// A Change is a message of a Cloud Asset feed, with its secrets masked.
type Change struct {
	// Text is a JSON array, on one line, with an asset for each content that the message sets or deletes.
	Text    []byte
	updates []update
}

// An update is the records of one content of one asset, at one time.
type update struct {
	records []record
	line    []byte
}

// ChangeReader reads changes. It shares equal values among them, so use a new one from time to time.
type ChangeReader struct{ worker *worker }

// NewChangeReader returns a reader that keeps of each asset what the rules need.
func NewChangeReader(needs model.Needs) *ChangeReader { return &ChangeReader{newWorker(needs)} }

// Message reads a TemporalAsset in JSON. One that has no time is as of now.
func (c *ChangeReader) Message(text []byte, now time.Time) (*Change, error) {
	if len(text) > MaxMessageBytes {
		return nil, errLongMessage
	}
	message, err := c.worker.fields(text)
	if err != nil {
		return nil, err
	}
	asset, prior := camelFields(message["asset"]), camelFields(message["priorAsset"])
	if len(asset) == 0 && message["deleted"].True() {
		asset = maps.Clone(prior)
	}
	if asset["name"].Str() == "" || asset["assetType"].Str() == "" {
		return nil, errNotMessage
	}
	if deleted := message["deleted"]; deleted != nil && !deleted.Is(model.KindBool) {
		return nil, errors.New(errMalformed.reason)
	}
	at, err := messageTime(cmp.Or(camelFields(message["window"])["startTime"], asset["updateTime"]), now)
	if err != nil {
		return nil, err
	}
	asset["updateTime"] = model.String(at.UTC().Format(time.RFC3339Nano))
	asset["ancestors"] = cmp.Or(asset["ancestors"], prior["ancestors"])
	lines, err := c.linesOf(asset, prior, message["deleted"].True())
	if err != nil {
		return nil, err
	}
	return c.Change([]byte(model.List(lines...).String()))
}

// Change reads the Text of a Change again.
func (c *ChangeReader) Change(text []byte) (*Change, error) {
	change, w := &Change{Text: text}, c.worker
	w.visit = func(line []byte, records []record) {
		change.updates = append(change.updates, update{records: slices.Clone(records), line: line})
	}
	out := &batch{}
	w.decode(&chunk{src: &source{}, text: text, starts: []int{}, out: out})
	switch {
	case out.refusal != nil:
		return nil, errNotMessage
	case len(out.faults) > 0:
		return nil, errors.New(out.faults[0].reason)
	default:
		return change, nil
	}
}

func messageTime(written *model.Value, now time.Time) (time.Time, error) {
	if written == nil {
		return now, nil
	}
	at, err := time.Parse(time.RFC3339Nano, written.Str())
	if err != nil {
		at = protoTime(written)
	}
	if at.Unix() <= 0 || at.UTC().Year() > 9999 {
		return at, errMessageTime
	}
	return at, nil
}

// linesOf returns what a message says, as the lines of a saved file.
func (c *ChangeReader) linesOf(asset, prior model.Fields, deleted bool) ([]*model.Value, error) {
	related := cmp.Or(asset["relatedAsset"], prior["relatedAsset"]) != nil
	maps.DeleteFunc(asset, func(key string, _ *model.Value) bool {
		return !slices.Contains(messageFields, key) && contentFields[key] == 0
	})
	set, had := contentsOf(asset), contentsOf(prior)
	var lines []*model.Value
	switch {
	case len(set)+len(had) == 0 && related:
		// No rule reads a relationship.
	case len(set)+len(had) == 0 && deleted:
		lines = append(lines, deletion(asset, prior, "resource"))
	case len(set) == 0 && !deleted && (len(had) == 0 || slices.Contains(had, "resource")):
		return nil, errEmptyMessage
	case len(set) == 0:
		// Only the prior asset shows which feed this is from.
		for _, field := range had {
			lines = append(lines, deletion(asset, prior, field))
		}
	}
	for _, field := range set {
		if deleted || field == "orgPolicy" && asset[field].Is(model.KindList) && len(asset[field].Items) == 0 {
			lines = append(lines, deletion(asset, prior, field))
			continue
		}
		line, err := c.worker.line(asset, field)
		if err != nil {
			return nil, err
		}
		data := line.Get("resource", "data")
		if field == "resource" && data == nil && line.Get("assetExceptions") == nil {
			return nil, errEmptyMessage
		}
		hidden := func(f stripped.Field) bool { return field == "resource" && f.Hidden(data) }
		if slices.ContainsFunc(stripped.Of(Fold(asset["assetType"].Str())).Fields, hidden) {
			line = line.With("bailiwick_stripped", model.Bool(true))
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// messageFields are what is kept of a message's asset besides its content.
var messageFields = []string{"name", "assetType", "ancestors", "updateTime", "assetExceptions"}

// contentsOf returns the fields in which an asset has content, sorted.
func contentsOf(asset model.Fields) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(contentFields)), func(field string) bool { return asset[field] == nil })
}

// deletion returns the line that deletes one content of an asset. An access policy is an asset of its own here.
func deletion(asset, prior model.Fields, field string) *model.Value {
	line := model.Fields{"name": asset["name"], "assetType": asset["assetType"], "ancestors": asset["ancestors"], "updateTime": asset["updateTime"]}
	if assetType := accessFields[field]; assetType != "" {
		// A deleted policy may come with no name of its own. If none is found, the line cannot be read, which is a gap.
		name := cmp.Or(asset[field].Get("name").Str(), prior[field].Get("name").Str())
		switch {
		case name != "":
			line["name"] = model.String(accessHost + name)
		case !strings.HasPrefix(asset["name"].Str(), accessHost):
			line["name"] = nil
		}
		field, line["assetType"] = "resource", model.String(assetType)
	}
	line["bailiwick_deleted"] = model.String(field)
	return model.Object(line)
}

// line returns an asset with one of its contents, or none for "", and with its secrets masked.
func (w *worker) line(asset model.Fields, field string) (*model.Value, error) {
	line := maps.Clone(asset)
	maps.DeleteFunc(line, func(key string, _ *model.Value) bool { return key != field && contentFields[key] != 0 })
	written := line["resource"].Get("data")
	data := written
	if written.Is(model.KindString) {
		var err error
		data, err = w.embeddedObject([]byte(written.Text), model.Everything, asWritten)
		if err != nil {
			return nil, errors.New(syntaxProblem(err).reason)
		}
	}
	if masked := secret.Mask(asset["assetType"].Str(), data); masked != data {
		if written != data {
			masked = model.String(masked.String())
		}
		line["resource"], line["bailiwickMasked"] = line["resource"].With("data", masked), model.Bool(true)
	}
	return model.Object(line), nil
}

// fields reads a whole JSON object.
func (w *worker) fields(text []byte) (model.Fields, error) {
	if !bytes.HasPrefix(bytes.TrimLeft(text, whitespace), []byte("{")) {
		return nil, errNotMessage
	}
	object, err := w.embeddedObject(text, model.Everything, asWritten)
	if err != nil {
		return nil, errors.New(syntaxProblem(err).reason)
	}
	return camelFields(object), nil
}

// camelFields returns the fields of an object, with their keys in camel case. Anything else has none.
func camelFields(object *model.Value) model.Fields {
	fields := model.Fields{}
	if object.Is(model.KindObject) {
		for i, key := range object.Keys {
			fields[model.CamelCase(key)] = object.Items[i]
		}
	}
	return fields
}
