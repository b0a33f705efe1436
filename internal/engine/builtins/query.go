package builtins

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// queryKey is a rule's query and the time that it gives. The engine asks about many resources with the very same values.
type queryKey struct{ query, now *model.Value }

// queries holds those of one kind that have been read.
type queries[Q any] = memo.Cache[queryKey, memo.Result[*Q]]

func newQueries[Q any]() *queries[Q] { return &queries[Q]{Limit: 256} }

type queriesKey[Q any] struct{}

func queriesIn[Q any](view *estate.View) *queries[Q] {
	return estate.Once(view, queriesKey[Q]{}, newQueries[Q])
}

func timeOf(now *model.Value) (time.Time, error) {
	nanoseconds, err := strconv.ParseFloat(now.Str(), 64)
	if err != nil {
		return time.Time{}, errors.New("its last argument must be time.now_ns()")
	}
	return time.Unix(0, int64(nanoseconds)), nil
}

// checkKeys refuses a query with a key that is misspelt, which would otherwise be ignored.
func checkKeys(query *model.Value, known ...string) error {
	for _, key := range query.Keys {
		if !slices.Contains(known, key) {
			return fmt.Errorf("its query takes no %s", key)
		}
	}
	return nil
}
