package inventory

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// An envelope is the fields of one object of the input, which is usually an asset.
type envelope struct {
	line int
	text []byte
	// nested is set inside a page or array, where there can be no further page.
	nested bool

	name      string
	typ       *assetType
	content   contentSet
	data, iam *model.Value
	// parent and location are still quoted, since most assets are placed without them.
	parent, location jsontext.Value
	ancestors        *lineage
	ancestryPath     string
	updated          int64
	orgPolicies      *model.Value
	osInventory      *model.Value
	access           [len(accessTypes)]*model.Value
	truncated        bool
	// stripped is set where a live audit did not put in what Cloud Asset leaves out.
	stripped bool
	// The next three are only in what scan watch saves: its own line, the mark of masked data, and what a message deleted.
	watch   jsontext.Value
	masked  bool
	deleted contentSet
	// bigQuery is set for a row of BigQuery, whose data is typed loosely unless it was JSON text.
	bigQuery, dataWasText bool
	// earlyData and earlyIAM came before the asset type, which says what to keep of them.
	earlyData, earlyIAM jsontext.Value
	marks               marks
	morePages           bool
	readTime            time.Time
}

// marks record the keys that show an object to be something other than an asset.
type marks uint8

const (
	markPage marks = 1 << iota
	markHeader
	markTrailer
	markSearch
	markIAMSearch
	markResults
	markPlan
	markReport
)

var marksByKey = map[string]marks{
	"bailiwick_snapshot": markHeader, "bailiwick_snapshot_end": markTrailer, "policy": markIAMSearch, "results": markResults,
	"project": markSearch, "folders": markSearch, "organization": markSearch, "location": markSearch,
	"displayName": markSearch, "display_name": markSearch, "parentFullResourceName": markSearch, "parent_full_resource_name": markSearch,
	"parentAssetType": markSearch, "additionalAttributes": markSearch, "versionedResources": markSearch,
	"format_version": markPlan, "terraform_version": markPlan, "planned_values": markPlan, "resource_changes": markPlan,
	"schema_version": markReport, "runs": markReport,
}

func (m marks) refusal() refusal {
	switch {
	case m&markPlan != 0:
		return errPlan
	case m&markReport != 0:
		return errReport
	case m&markIAMSearch != 0:
		return errIAMSearch
	default:
		return errSearch
	}
}

// envelope reads an object whose keys are in snake case or camel case. A null is an absent field.
func (w *worker) envelope(dec *jsontext.Decoder, e *envelope) error {
	if dec.PeekKind() != '{' {
		if err := skip(dec); err != nil {
			return err
		}
		return errNotAsset
	}
	return w.eachField(dec, func(key []byte) error { return w.field(dec, key, e) })
}

// eachField calls read, which must consume the value, for each key of an object whose value is not null.
func (w *worker) eachField(dec *jsontext.Decoder, read func(key []byte) error) error {
	if _, err := dec.ReadToken(); err != nil {
		return err
	}
	for dec.PeekKind() != '}' {
		key, err := dec.ReadValue()
		switch {
		case err != nil:
		case dec.PeekKind() == 'n':
			err = skip(dec)
		default:
			err = read(w.interner.unquote(key))
		}
		if err != nil {
			return err
		}
	}
	_, err := dec.ReadToken()
	return err
}

func (w *worker) field(dec *jsontext.Decoder, key []byte, e *envelope) error {
	var text []byte
	var err error
	switch string(key) {
	case "name":
		text, err = w.text(dec)
		e.name = w.interner.texts.New(text)
	case "asset_type", "assetType":
		text, err = w.text(dec)
		if len(text) > 0 {
			e.typ = w.assetType(text)
		}
	case "resource":
		err = w.resource(dec, e)
	case "iam_policy", "iamPolicy":
		e.content |= hasIAM
		if e.typ == nil {
			e.earlyIAM, err = dec.ReadValue()
		} else {
			e.iam, err = w.object(dec, e.typ.iam, toCamel)
		}
	case "ancestors":
		e.ancestors, err = w.ancestors(dec)
	case "ancestry_path", "ancestryPath":
		text, err = w.text(dec)
		e.ancestryPath = string(text)
	case "update_time", "updateTime":
		var updated time.Time
		updated, err = w.timestamp(dec, e)
		if !updated.IsZero() {
			e.updated = updated.UnixMicro()
		}
	default:
		err = w.rareField(dec, key, e)
	}
	return err
}

func (w *worker) rareField(dec *jsontext.Decoder, key []byte, e *envelope) error {
	var err error
	switch string(camelCase(key)) {
	case "orgPolicy":
		e.orgPolicies, err = w.interner.decode(dec, model.Everything, toCamel)
	case "accessPolicy":
		e.access[0], err = w.object(dec, model.Everything, toCamel)
	case "accessLevel":
		e.access[1], err = w.object(dec, model.Everything, toCamel)
	case "servicePerimeter":
		e.access[2], err = w.object(dec, model.Everything, toCamel)
	case "osInventory":
		shape := model.Everything
		if e.typ != nil {
			shape = e.typ.data.Field(osInventoryKey)
		}
		e.content |= hasOSInventory
		e.osInventory, err = w.object(dec, shape, toCamel)
	case "relatedAsset", "relatedAssets":
		e.content |= hasRelationship
		err = skip(dec)
	case "assetExceptions":
		var exceptions *model.Value
		exceptions, err = w.interner.decode(dec, model.Everything, toCamel)
		for _, exception := range exceptions.Elements() {
			kind := exception.Get("exceptionType").Str()
			e.truncated = e.truncated || kind == "TRUNCATION" || kind == "1"
		}
	case "bailiwickStripped", "bailiwickPartial":
		e.stripped = true
		err = skip(dec)
	case "bailiwickWatch":
		e.watch, err = dec.ReadValue()
	case "bailiwickMasked":
		e.masked = true
		err = skip(dec)
	case "bailiwickDeleted":
		var field []byte
		field, err = w.text(dec)
		e.deleted = contentFields[string(field)]
	case "requestTime":
		e.bigQuery = true
		err = skip(dec)
	case "readTime":
		e.marks |= markPage
		e.readTime, err = w.timestamp(dec, e)
	case "nextPageToken":
		var token []byte
		token, err = w.text(dec)
		e.marks, e.morePages = e.marks|markPage, len(token) > 0
	case "assets":
		if e.nested || dec.PeekKind() != '[' {
			return errNotAsset
		}
		e.marks |= markPage
		err = w.assetList(dec)
	default:
		e.marks |= marksByKey[string(key)]
		err = skip(dec)
	}
	return err
}

func (w *worker) resource(dec *jsontext.Decoder, e *envelope) error {
	if dec.PeekKind() != '{' {
		// In the results of an IAM search it is a name.
		e.marks |= markSearch
		_, err := w.text(dec)
		return err
	}
	e.content |= hasResourceField
	return w.eachField(dec, func(key []byte) error {
		var err error
		switch string(key) {
		case "data":
			e.content |= hasResource
			if e.typ == nil {
				e.earlyData, err = dec.ReadValue()
			} else {
				err = w.data(dec, e)
			}
		case "parent":
			e.parent, err = quoted(dec)
		case "location":
			e.location, err = quoted(dec)
		default:
			err = skip(dec)
		}
		return err
	})
}

func (w *worker) data(dec *jsontext.Decoder, e *envelope) (err error) {
	e.dataWasText = dec.PeekKind() == '"'
	w.interner.replacesTop = e.typ.stripped
	e.data, err = w.object(dec, e.typ.data, asData)
	w.interner.replacesTop = false
	return err
}

// object reads an object, or a string that holds one as BigQuery writes it.
func (w *worker) object(dec *jsontext.Decoder, shape *model.Shape, style keyStyle) (*model.Value, error) {
	if dec.PeekKind() == '{' {
		return w.interner.decode(dec, shape, style)
	}
	text, err := w.text(dec)
	if err != nil {
		return nil, err
	}
	return w.embeddedObject(text, shape, style)
}

func (w *worker) embeddedObject(text []byte, shape *model.Shape, style keyStyle) (*model.Value, error) {
	w.embedded = append(w.embedded[:0], text...) // Decoding reuses the buffer that text may be in.
	dec := w.inner.reset(w.embedded)
	if dec.PeekKind() != '{' {
		return nil, errMalformed
	}
	value, err := w.interner.decode(dec, shape, style)
	if err == nil && !isBlank(w.embedded[dec.InputOffset():]) {
		err = errJSON
	}
	return value, err
}

// text reads a string. The result lasts until the next string is read.
func (w *worker) text(dec *jsontext.Decoder) ([]byte, error) {
	raw, err := quoted(dec)
	return w.interner.unquote(raw), err
}

func quoted(dec *jsontext.Decoder) (jsontext.Value, error) {
	raw, err := dec.ReadValue()
	if err != nil {
		return nil, err
	}
	if raw[0] != '"' {
		return nil, errMalformed
	}
	return raw, nil
}

func (w *worker) ancestors(dec *jsontext.Decoder) (*lineage, error) {
	raw, err := dec.ReadValue()
	if err != nil {
		return nil, err
	}
	if known, ok := w.ancestries[string(raw)]; ok {
		return known, nil
	}
	list, err := w.interner.decode(w.inner.reset(raw), model.Everything, asWritten)
	if err != nil || !list.Is(model.KindList) {
		return nil, errMalformed
	}
	found := &lineage{}
	for _, item := range list.Items {
		if container := containerIn(item.Str()); container != "" {
			found.containers = append(found.containers, container)
		}
	}
	w.ancestries[string(raw)] = found
	return found, nil
}

// timestamp reads a time as the API, a protocol buffer or BigQuery writes it. Anything else is no time.
func (w *worker) timestamp(dec *jsontext.Decoder, e *envelope) (time.Time, error) {
	var parsed time.Time
	if dec.PeekKind() != '"' {
		value, err := w.interner.decode(dec, model.Everything, asWritten)
		return protoTime(value), err
	}
	text, err := w.text(dec)
	if err != nil || parsed.UnmarshalText(text) == nil {
		return parsed, err
	}
	parsed = bigQueryTime(string(text))
	e.bigQuery = e.bigQuery || !parsed.IsZero()
	return parsed, nil
}
