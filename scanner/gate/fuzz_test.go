package gate

import (
	"strconv"
	"testing"
)

// FuzzParseShard holds that a shard which is taken exists.
func FuzzParseShard(f *testing.F) {
	f.Add("1/3", "")
	f.Add("auto/4", "2")
	f.Fuzz(func(t *testing.T, flag, variable string) {
		shard, err := ParseShard(flag, func(string) string { return variable })
		if err == nil && shard != nil && (shard.Index < 0 || shard.Index >= shard.Count || shard.Count > maxShards) {
			t.Errorf("%q gives %v", flag, shard)
		}
	})
}

// FuzzInstanceKey holds that a module stands for its instance whatever the key, and never for another module.
func FuzzInstanceKey(f *testing.F) {
	f.Add(`a"].b.module.db["\`)
	f.Fuzz(func(t *testing.T, key string) {
		instance := "[" + strconv.Quote(key) + "].google_sql_user.it"
		if !inAnyInstance("module.db.*", "module.db"+instance) || inAnyInstance("module.db.*", "module.db2"+instance) {
			t.Errorf("the key %q is misread", key)
		}
	})
}
