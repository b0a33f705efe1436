# METADATA
# description: The grants on the input, and findings about them. docs/built-ins.md describes a grant and a query.
package lib.grant

# METADATA
# description: The grants that a query asks for at some of the input's places, such as "data.access".
at(places, query) := access.grants(input, places, query, time.now_ns())

# METADATA
# description: The grants in the input's IAM policy.
in_policy(query) := at(["iam.bindings"], query)

# METADATA
# description: The grants on the input, wherever it keeps them.
anywhere(query) := at(["iam.bindings", "data.access"], query) if {
	input.type == "bigquery.googleapis.com/Dataset"
} else := at(["iam.bindings", "data.acl", "data.defaultObjectAcl"], query) if {
	input.type == "storage.googleapis.com/Bucket"
} else := in_policy(query)

# METADATA
# description: As in_policy, for a query about permissions.
permitted(query) := access.permitted(object.get(input, ["iam", "bindings"], []), query, time.now_ns())

# METADATA
# description: The finding for a grant. The remark follows "WHO holds ROLE".
finding(held, remark) := worded(held, held.role, sprintf("%s holds %s%s", [held.member, held.role, remark]))

# METADATA
# description: As finding, with a message of the rule's own, and the name by which the role goes in the key.
worded(held, role, message) := {"path": held.path, "key": concat(" ", [held.member, role]), "message": message} if held.in_force

# METADATA
# description: The unknown for a grant of a role whose permissions cannot be read. Undefined for any other grant.
unread(held) := {"path": replace(held.path, "members", "role"), "message": held.unread.problem, "elsewhere": held.unread.elsewhere}
