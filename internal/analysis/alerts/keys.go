package alerts

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/logfilter"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// The types of which a route is made.
const (
	TypeSink         = "logging.googleapis.com/LogSink"
	TypeExclusion    = "logging.googleapis.com/LogExclusion"
	TypeMetric       = "logging.googleapis.com/LogMetric"
	TypePolicy       = "monitoring.googleapis.com/AlertPolicy"
	TypeChannel      = "monitoring.googleapis.com/NotificationChannel"
	TypeSnooze       = "monitoring.googleapis.com/Snooze"
	TypeMetricsScope = "monitoring.googleapis.com/MetricsScope"
)

// Reads lists, by type, all the paths in the data that this package reads.
var Reads = map[string][]string{
	TypeSink:         {"name", "filter", "destination", "writerIdentity", "disabled", "includeChildren", "interceptChildren", "exclusions.*.filter", "exclusions.*.disabled"},
	TypeExclusion:    {"filter", "disabled"},
	TypeMetric:       {"name", "filter", "bucketName", "disabled"},
	TypeChannel:      {"enabled", "verificationStatus"},
	TypeMetricsScope: {"monitoredProjects.*.name"},
	TypeSnooze:       {"criteria", "interval"},
	TypePolicy: {
		"enabled", "validity", "combiner", "notificationChannels", "alertStrategy.notificationRateLimit",
		"conditions.*.conditionMatchedLog.filter", "conditions.*.conditionThreshold", "conditions.*.conditionAbsent.filter",
		"conditions.*.conditionMonitoringQueryLanguage", "conditions.*.conditionPrometheusQueryLanguage",
	},
}

// The keys besides the names of events.
const metricKey, anyMetricKey, foreignKey = "metric:", "metric:*", "foreign:"

type queryField struct {
	condition, name string
	language        logfilter.Language
}

// queryFields are where a condition may name a metric.
var queryFields = []queryField{
	{"conditionThreshold", "filter", logfilter.MonitoringFilter},
	{"conditionAbsent", "filter", logfilter.MonitoringFilter},
	{"conditionMonitoringQueryLanguage", "query", logfilter.MQL},
	{"conditionPrometheusQueryLanguage", "query", logfilter.PromQL},
}

// Keys returns the keys under which a resource is found; docs/built-ins.md lists them. They spare
// a search from trying each resource in turn, and so err on the side of more: an unknown filter reads
// as an empty one, which matches every event.
func Keys(estate Estate, r *model.Resource) (keys []string) {
	name, filter := r.Data.Get("name").Str(), r.Data.Get("filter").Str()
	switch r.Type {
	case TypeMetric:
		return append(logfilter.MayMatch(filter), metricKey+logfilter.MetricKey(name))
	case TypeExclusion:
		return logfilter.Events()
	case TypeSink:
		// _Required is the same everywhere, and a sink that leads away from Logging gives no cover.
		destination := r.Data.Get("destination")
		if name != "_Required" && (destination.Is(model.KindUnknown) || strings.HasPrefix(destination.Str(), "logging.googleapis.com/")) {
			return logfilter.MayMatch(filter)
		}
	case TypePolicy:
		for _, condition := range r.Data.Get("conditions").Members() {
			keys = append(keys, conditionKeys(estate, condition, r.Scope)...)
		}
	case TypeSnooze:
		for _, policy := range r.Data.Get("criteria", "policies").Elements() {
			keys = append(keys, policy.Str())
		}
	case TypeMetricsScope:
		for _, project := range r.Data.Get("monitoredProjects").Elements() {
			if _, id, ok := strings.Cut(project.Get("name").Str(), "/projects/"); ok {
				keys = append(keys, "projects/"+id)
			}
		}
	}
	return keys
}

func conditionKeys(estate Estate, condition *model.Value, project string) (keys []string) {
	if match := condition.Get("conditionMatchedLog"); match != nil {
		keys = logfilter.MayMatch(match.Get("filter").Str())
	}
	for _, field := range queryFields {
		query := condition.Get(field.condition, field.name)
		if query == nil {
			continue
		}
		refs := logfilter.Refers(field.language, query.Str())
		if refs.Open || query.Is(model.KindUnknown) {
			keys = append(keys, anyMetricKey)
		}
		for _, key := range refs.Keys {
			keys = append(keys, metricKey+key)
			if beside, _ := estate.Under(TypeMetric, project, metricKey+key); len(beside) == 0 {
				keys = append(keys, foreignKey+key)
			}
		}
	}
	return keys
}
