// Package snapshot defines the file that a live audit saves.
//
// A snapshot is NDJSON: a Header line, then one line for each asset and content type as Cloud Asset
// writes it, then a Trailer line. A live audit judges this same stream, so that scanning the saved
// file gives the same results. A file with a header and no trailer was cut off.
//
// An asset's line has one more field, "bailiwick_stripped", if the audit did not put in what Cloud
// Asset leaves out of it. The first release wrote "bailiwick_partial" for that.
package snapshot

import (
	"slices"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Version is the version of the format that this release writes.
const Version = 1

// Header is the first line of a snapshot.
type Header struct {
	Version int `json:"bailiwick_snapshot"`
	// Scopes are what the user asked to scan. Assets outside them are context that was inherited
	// from above: rules can look them up, but they are not judged.
	Scopes   []string  `json:"scopes"`
	ReadTime time.Time `json:"read_time"`
	// MarksStripped says that a line without "bailiwick_stripped" lacks nothing. The first release did not promise that.
	MarksStripped bool `json:"marks_stripped,omitzero"`
	// AskedFor is the Subjects of the audit's rules. The first release did not record it.
	AskedFor []string `json:"asked_for,omitempty"`
}

// The subjects that are no single asset type.
const (
	everyType   = "every type"
	everyPolicy = "every IAM policy"
)

// Subjects returns what an audit must list for rules with these needs.
func Subjects(needs model.Needs) []string {
	var subjects []string
	for assetType := range needs.Types {
		if model.Service(assetType) != "" {
			subjects = append(subjects, assetType)
		}
	}
	if needs.EveryType {
		subjects = append(subjects, everyType)
	}
	if needs.Other.Field("iam") != nil {
		subjects = append(subjects, everyPolicy)
	}
	slices.Sort(subjects)
	return subjects
}

// Lacks returns the subjects of these needs that the audit did not ask for.
func (h Header) Lacks(needs model.Needs) []string {
	if h.AskedFor == nil {
		return nil
	}
	return slices.DeleteFunc(Subjects(needs), func(subject string) bool {
		return slices.Contains(h.AskedFor, subject) || model.Exported(subject) && slices.Contains(h.AskedFor, everyType)
	})
}

// Trailer is the last line of a snapshot.
type Trailer struct {
	// Assets counts the lines between the header and the trailer.
	Assets   int             `json:"bailiwick_snapshot_end"`
	Listings []model.Listing `json:"listings"`
	Gaps     []model.Gap     `json:"gaps"`
	// Forgone is what a direct audit has no way to read. The user chose that, so these gaps are
	// reported as accepted.
	Forgone []model.Gap `json:"forgone,omitempty"`
	// LeftOut are the audit's filters.
	LeftOut []model.Omission `json:"left_out,omitempty"`
}

// Watch is the value of "bailiwick_watch", on a line of its own in a snapshot or an export that scan watch saved.
// There an asset's line may have "bailiwick_masked", if its data holds markers, or "bailiwick_deleted" with the
// field that a message deleted, and no content.
type Watch struct {
	// Origin is the digest of the snapshot or export that the changes were applied to, and AsOf is when that was true.
	Origin string    `json:"origin"`
	AsOf   time.Time `json:"as_of,omitzero"`
	// Gaps are the parts of it that could not be read.
	Gaps []model.Gap `json:"gaps,omitempty"`
	// Missing is the content of which an export held none, and Partial is set if it lacked its organization. A message
	// about one asset says nothing of the others, so neither changes before the next export.
	Missing []model.Content `json:"missing,omitempty"`
	Partial bool            `json:"partial,omitzero"`
	// Updated is an export's latest update time for each content. Each is exported by itself, so one may be older than AsOf.
	Updated map[model.Content]time.Time `json:"updated,omitempty"`
	// Forgotten is the time up to which deletions have been dropped, because there were too many.
	Forgotten time.Time `json:"forgotten,omitzero"`
	// Judged is the time that the rules saw.
	Judged time.Time `json:"judged"`
}
