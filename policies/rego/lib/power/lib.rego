# METADATA
# description: The grants on the input that give a power, and findings about them. docs/built-ins.md describes the query.
package lib.power

import data.lib.grade
import data.lib.grant
import data.lib.text

# METADATA
# description: The grants in the input's own policy that a query asks for.
grants(query) := access.empowered(input.name, query, time.now_ns())

# METADATA
# description: The finding for a grant to a "stranger" or a "shared" identity. It is critical where lib.grade says so, and otherwise high.
finding(who, held, remark) := object.union(graded, {"route": held.route, "severity": severity}) if {
	graded := grade.finding_for(who, held, sprintf(", which lets it %s, and %s", [_in_words(held), remark]))
	severity := object.get({"critical": "critical"}, graded.severity, "high")
}

# METADATA
# description: The unknown for a grant whose role or condition is not decided.
undecided(held) := object.union(found, {"route": held.route, "elsewhere": held.unread.elsewhere}) if {
	found := grant.finding(held, sprintf(", which may let it %s: %s", [_in_words(held), held.unread.problem]))
}

_in_words(held) := "administer" if {
	"administer" in held.powers
} else := text.listed([object.get({"become": "become a service account"}, name, name) | some name in held.powers])
