package builtins

import (
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/alerts"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/logfilter"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var errNoEvent = fmt.Errorf("the events are %v", logfilter.Events())

type routesKey struct{ now string }

// eventCover is logs.cover(event, project, now).
func eventCover(view *estate.View, args []*model.Value) (*model.Value, error) {
	event := logfilter.EventNamed(args[0].Str())
	if event == nil {
		return nil, errNoEvent
	}
	routes := estate.Once(view, routesKey{args[2].Str()}, func() *alerts.Routes {
		now, _ := strconv.ParseInt(args[2].Str(), 10, 64)
		return &alerts.Routes{Estate: filedView{view}, Now: time.Unix(0, now)}
	})
	cover := routes.Follow(event, view.Canonical(args[1].Str()))
	answer := model.Object(model.Fields{
		"missed": model.Strings(cover.Missed), "why": model.String(cover.Why), "undecided": model.Strings(cover.Undecided),
		"elsewhere": model.Bool(cover.Elsewhere), "uncaught": model.Strings(cover.Uncaught), "unknowns": model.List(cover.Unknowns...),
	})
	answer.Sensitive = cover.Sensitive
	return answer, nil
}

var routeReads = sync.OnceValue(func() map[string]*model.Shape {
	reads := map[string]*model.Shape{}
	for resourceType, paths := range alerts.Reads {
		reads[resourceType] = model.DataShape(paths...)
	}
	for _, resourceType := range model.ContainerTypes {
		reads[resourceType] = model.ShapeAt(model.SplitPath("iam.bindings.*.members"), model.Everything)
	}
	return reads
})

// faultFinder makes logs.policy_fault(data) and logs.channel_fault(data).
func faultFinder(find func(*model.Value) (alerts.Fault, *model.Value)) func([]*model.Value) (*model.Value, error) {
	return func(args []*model.Value) (*model.Value, error) {
		fault, unknown := find(args[0])
		if unknown != nil || fault.Is == "" {
			return unknown, nil
		}
		return model.Object(model.Fields{"path": model.String(fault.Path), "is": model.String(fault.Is)}), nil
	}
}

// describeEvent is logs.event(name).
func describeEvent(args []*model.Value) (*model.Value, error) {
	event := logfilter.EventNamed(args[0].Str())
	if event == nil {
		return nil, errNoEvent
	}
	return model.Object(model.Fields{"required": model.Strings(event.Labels(false)), "extra": model.Strings(event.Labels(true)), "filter": model.String(event.Filter)}), nil
}

// followEvent is logs.follow(filters, exclusions, event, project).
func followEvent(args []*model.Value) (*model.Value, error) {
	event := logfilter.EventNamed(args[2].Str())
	if event == nil {
		return nil, errNoEvent
	}
	outcome := event.Follow(logfilter.Filters{Required: args[0].Texts(), Excluded: args[1].Texts()}, args[3].Str())
	return model.Object(model.Fields{
		"matched": model.Strings(outcome.Matched), "undecided": model.Strings(outcome.Undecided), "problem": model.String(outcome.Problem),
	}), nil
}

// watchesMetric is logs.watches(language, query, metric).
func watchesMetric(args []*model.Value) (*model.Value, error) {
	watch := logfilter.Watches(logfilter.Language(args[0].Str()), args[1].Str(), args[2].Str())
	if watch.Answer == logfilter.No {
		return nil, nil
	}
	return model.Object(model.Fields{
		"projects": model.Strings(watch.Projects), "labels": model.Strings(watch.Labels), "problem": model.String(watch.Problem),
		"absence": model.Bool(watch.Absence),
	}), nil
}

// isLogBased is logs.log_based(language, query).
func isLogBased(args []*model.Value) (*model.Value, error) {
	return model.Bool(logfilter.Refers(logfilter.Language(args[0].Str()), args[1].Str()).LogBased), nil
}

// metricKey is logs.metric_key(metric).
func metricKey(args []*model.Value) (*model.Value, error) {
	return model.String(logfilter.MetricKey(args[0].Str())), nil
}
