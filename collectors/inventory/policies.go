package inventory

import (
	"slices"
	"strconv"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// canonicalIAM gives a policy's enums their names, and refuses one that rules would misread as empty.
func canonicalIAM(policy *model.Value) (*model.Value, error) {
	bindings, audit := policy.Get("bindings"), policy.Get("auditConfigs")
	if !isObjectList(bindings) || !isObjectList(audit) {
		return nil, errMalformed
	}
	for _, binding := range bindings.Elements() {
		if members := binding.Get("members"); members != nil && !members.Is(model.KindList) {
			return nil, errMalformed
		}
	}
	if audit == nil {
		return policy, nil
	}
	return policy.With("auditConfigs", canonicalPolicy("auditConfigs", audit)), nil
}

// checkPolicies refuses organization and access policies that cannot be named.
func checkPolicies(e *envelope) error {
	if !isObjectList(e.orgPolicies) {
		return errMalformed
	}
	for _, policy := range e.orgPolicies.Elements() {
		if policy.Get("constraint").Str() == "" {
			return errMalformed
		}
	}
	for _, policy := range e.access {
		if policy != nil && policy.Get("name").Str() == "" {
			return errMalformed
		}
	}
	return nil
}

// isObjectList reports whether the value is absent or a list of objects.
func isObjectList(v *model.Value) bool {
	return v == nil || v.Kind == model.KindList &&
		!slices.ContainsFunc(v.Items, func(item *model.Value) bool { return item.Kind != model.KindObject })
}

// canonicalPolicy rewrites part of a policy, found under key, as the REST API writes it: enums by
// name, booleans unquoted, times as text, and no empty lists.
func canonicalPolicy(key string, v *model.Value) *model.Value {
	switch {
	case v.Kind == model.KindList && len(v.Items) == 0:
		return nil
	case v.Kind == model.KindObject && (key == "updateTime" || key == "createTime"):
		return model.String(protoTime(v).Format(time.RFC3339Nano))
	case v.Kind == model.KindList, v.Kind == model.KindObject:
		return v.MapItems(key, canonicalPolicy)
	}
	switch key {
	case "enforced", "inheritFromParent", "negate", "useExplicitDryRunSpec", "enableRestriction",
		"requireScreenlock", "requireAdminApproval", "requireCorpOwned", "requireVerifiedChromeOs":
		if truth, err := strconv.ParseBool(v.Text); err == nil {
			return model.Bool(truth)
		}
	}
	names := enumNames[key]
	if names == nil {
		return v
	}
	number, err := strconv.Atoi(v.Text)
	if err != nil || number < 0 || number >= len(names) {
		return v
	}
	return model.String(names[number])
}

// enumNames are the names of the enum under each key, by number, as Google's protocol buffers define them.
var enumNames = map[string][]string{
	"logType":                       {"LOG_TYPE_UNSPECIFIED", "ADMIN_READ", "DATA_WRITE", "DATA_READ"},
	"allValues":                     {"ALL_VALUES_UNSPECIFIED", "ALLOW", "DENY"},
	"perimeterType":                 {"PERIMETER_TYPE_REGULAR", "PERIMETER_TYPE_BRIDGE"},
	"combiningFunction":             {"AND", "OR"},
	"identityType":                  {"IDENTITY_TYPE_UNSPECIFIED", "ANY_IDENTITY", "ANY_USER_ACCOUNT", "ANY_SERVICE_ACCOUNT"},
	"sourceRestriction":             {"SOURCE_RESTRICTION_UNSPECIFIED", "SOURCE_RESTRICTION_ENABLED", "SOURCE_RESTRICTION_DISABLED"},
	"osType":                        {"OS_UNSPECIFIED", "DESKTOP_MAC", "DESKTOP_WINDOWS", "DESKTOP_LINUX", "ANDROID", "IOS", "DESKTOP_CHROME_OS"},
	"allowedEncryptionStatuses":     {"ENCRYPTION_UNSPECIFIED", "ENCRYPTION_UNSUPPORTED", "UNENCRYPTED", "ENCRYPTED"},
	"allowedDeviceManagementLevels": {"MANAGEMENT_UNSPECIFIED", "NONE", "BASIC", "COMPLETE"},
}

// protoTime reads {seconds, nanos}, and returns zero for anything else.
func protoTime(v *model.Value) time.Time {
	seconds, err := strconv.ParseInt(v.Get("seconds").Str(), 10, 64)
	if err != nil {
		return time.Time{}
	}
	nanos, _ := strconv.ParseInt(v.Get("nanos").Str(), 10, 64) // Left out when zero.
	return time.Unix(seconds, nanos).UTC()
}
