# METADATA
# description: "For rules with `fields: rings`."
package lib.keyring

# METADATA
# description: What the input inherits its grants from. That is a key's ring, as the parts of its name, and the container of anything else.
parent := [input.scope, input.fields[0].value] if {
	input.fields[0]
} else := input.scope
