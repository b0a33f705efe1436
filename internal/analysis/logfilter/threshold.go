package logfilter

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Test is how a condition compares a metric with a number.
type Test struct {
	Operator string
	Limit    float64
	// One is the value that a single entry gives, and Window for how many seconds.
	One, Window float64
	// Problem says what else the condition does, such as "watches a ratio". The rest then means little.
	Problem string
}

// MetByOne reports whether one entry passes the test, as a sign that there was one.
func (t Test) MetByOne() bool {
	return t.Operator == ">" && t.One > t.Limit || t.Operator == ">=" && t.One >= t.Limit || t.Operator == "!=" && t.Limit == 0
}

// queryTest finds the test in MQL or PromQL that adds up counts and compares them with one number.
// PromQL that compares nothing holds whenever the metric has data.
func queryTest(all []token, language Language) Test {
	test := Test{Operator: ">", One: 1}
	comparisons, perSecond, mean, arithmetic := 0, false, false, false
	for i := 0; i < len(all); i++ {
		t := all[i]
		period, isPeriod := seconds(t)
		switch {
		case t.is("offset", "time_shift"):
			i++
		case isPeriod:
			test.Window = max(test.Window, period)
		case t.is("rate", "irate"):
			perSecond = true
		case t.is("mean", "avg_over_time"):
			mean = true
		case t.is("+", "-", "*", "/", "^", "%", "div", "mul", "sub", "add", "ratio", "scale", "min"):
			arithmetic = true
		case language == PromQL && altersCount(t, all[i+1:]):
			arithmetic = true
		case t.is("gt", "ge", "lt", "le", "eq", "ne") && i+1 < len(all) && all[i+1].is("("):
			comparisons += 2
		case t.is(">", "<", "==", "!=", "<>"):
			operator := strings.Replace(t.text, "<>", "!=", 1)
			if i+1 < len(all) && all[i+1].is("=") {
				operator, i = operator+"=", i+1
			}
			if i+1 == len(all) || all[i+1].quoted {
				continue // It tests a label.
			}
			limit, err := strconv.ParseFloat(all[i+1].text, 64)
			test.Operator, test.Limit, comparisons = operator, limit, comparisons+1
			arithmetic = arithmetic || err != nil
		}
	}
	switch window := max(test.Window, time.Minute.Seconds()); {
	case perSecond:
		test.One = 1 / window
	case mean:
		test.One = time.Minute.Seconds() / window
	}
	if arithmetic || comparisons > 1 || comparisons == 0 && language == MQL || !slices.Contains([]string{">", ">=", "!=", "<", "<="}, test.Operator) {
		test.Problem = "does more than compare the count with a number"
	}
	return test
}

// countingWords are those that may come before a parenthesis in PromQL that only adds up a count.
var countingWords = []string{
	"sum", "max", "avg", "count", "increase", "delta", "sum_over_time", "max_over_time", "count_over_time", "last_over_time",
	"by", "without", "or",
}

// altersCount reports whether a word of PromQL makes the test rest on another series, or is a function that is not worked out.
func altersCount(t token, rest []token) bool {
	word := strings.ToLower(t.text)
	isCall := len(rest) > 0 && rest[0].is("(") && isMetricName(word)
	return !t.quoted && (word == "and" || word == "unless" || isCall && !slices.Contains(countingWords, word))
}

// seconds reads a period such as 10m or 1d, or that of a subquery such as 10m:1m.
func seconds(t token) (float64, bool) {
	text, _, _ := strings.Cut(t.text, ":")
	scale := 1.0
	if days, ok := strings.CutSuffix(text, "d"); ok {
		text, scale = days+"h", 24
	}
	period, err := time.ParseDuration(text)
	return scale * period.Seconds(), err == nil && period > 0 && !t.quoted
}
