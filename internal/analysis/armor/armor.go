// Package armor works out what an ordered Cloud Armor policy does: which kinds
// of attack it blocks, whether it limits rates, and which rules are out of reach.
//
// Each match becomes a formula over tests (parse.go, address.go, waf.go), the
// formulas of one policy are bound to shared variables (compile.go), and every
// question is put as "is there a request such that…" (analyze.go, shadow.go) to
// a small solver with a budget (solve.go). Where part of a policy is unknown, a
// question is asked twice, with every unknown for it and then against it; the
// answer is unknown when the two disagree.
package armor

// DefaultPriority is the priority of the default rule, which matches every
// request. A policy that has none is given one that allows.
const DefaultPriority = 2147483647

// Policy is a security policy with its inline and separate rules together.
//
// Text between ⟨ and ⟩ in a range or a string stands for a value that Google
// generates, such as a reserved address.
type Policy struct {
	// Rules may be in any order. Answers refer to them by index.
	Rules []Rule
	// MoreRules says that further, unknown rules may exist at any priority.
	MoreRules bool
	// UserIPRequestHeaders are the headers that feed origin.user_ip.
	UserIPRequestHeaders []string
	// UserIPRequestHeadersUnknown says that there may be more such headers.
	UserIPRequestHeadersUnknown bool
}

// Rule is one rule of a policy. Its match is the first of Expression,
// SrcIPRanges and NetworkMatch that is set; with none, the match is unknown.
type Rule struct {
	Priority    int64
	Action      string
	Preview     bool
	Expression  string
	SrcIPRanges []string
	// NetworkMatch lists, by the API's name for each field of a packet, the values of which it must have one.
	NetworkMatch map[string][]string
	// Exclusions says that the rule hides request fields from its WAF sets, so
	// that a later rule on the same set can still be reached.
	Exclusions bool
	// Unknown lists the fields whose values are not known. With
	// FieldSrcIPRanges, SrcIPRanges holds those of the ranges that are known.
	Unknown []Field
}

// Field names a part of a rule or a policy.
type Field string

// The fields of a rule, then those of a policy.
const (
	FieldPriority     Field = "priority"
	FieldAction       Field = "action"
	FieldPreview      Field = "preview"
	FieldExpression   Field = "expression"
	FieldSrcIPRanges  Field = "src_ip_ranges"
	FieldNetworkMatch Field = "network_match"

	FieldRules                Field = "rules"
	FieldUserIPRequestHeaders Field = "user_ip_request_headers"
)

// Verdict is a three-valued truth.
type Verdict string

// The verdicts.
const (
	Yes     Verdict = "yes"
	No      Verdict = "no"
	Unknown Verdict = "unknown"
)

// Answer is a verdict with its evidence.
type Answer struct {
	Verdict Verdict
	// Reason is a short sentence. It quotes paths, methods, regions, address
	// ranges and header names, but no other text, which might be a secret.
	Reason string
	// Rule is the index in Policy.Rules of the rule behind the verdict, if any.
	Rule *int
	// Field is the field at fault: of that rule, or else of the policy.
	Field Field
}

// Shadow is a rule that no request can reach (Yes), or that may be one (Unknown).
type Shadow struct {
	// Answer points at the hidden rule, or for Unknown at the missing value.
	Answer

	// Index is the hidden rule's index in Policy.Rules.
	Index int
}

// Analysis is what a policy does.
type Analysis struct {
	// Blocked says whether every request from the open internet that holds an
	// attack is denied or redirected. Its keys are always sqli, xss, lfi, rfi,
	// rce, methodenforcement, scannerdetection, protocolattack, php,
	// sessionfixation, java, nodejs (called generic in CRS 4.22) and log4j.
	Blocked map[string]Answer
	// Open says whether any request from the open internet is let in.
	Open Answer
	// RateLimited says whether such a request can reach an enforced rate rule, or the policy needs none.
	RateLimited Answer
	// WAF says whether a rule that blocks, and is not in preview, runs a
	// preconfigured set. It does not ask whether the rule can be reached.
	WAF Answer
	// AnyShadowed says whether a rule other than the default is out of reach.
	AnyShadowed Answer
	// Shadowed lists the rules that are or may be out of reach, by priority.
	Shadowed []Shadow
}
