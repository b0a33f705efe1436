package gate

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// ParseShard reads --shard. In place of I/N it takes "auto" on Cloud Run Jobs, and "auto/N" on a
// Kubernetes Indexed Job, which has no variable for the count. Left out, it is "auto" in a Cloud Run
// job of several tasks, and otherwise nil.
func ParseShard(flag string, getenv func(string) string) (*model.Shard, error) {
	tasks := getenv("CLOUD_RUN_TASK_COUNT")
	if flag == "" && (tasks == "" || tasks == "1") {
		return nil, nil
	}
	index, count, counted := strings.Cut(flag, "/")
	if index == "auto" || flag == "" {
		index = getenv("CLOUD_RUN_TASK_INDEX")
		if index == "" {
			index = getenv("JOB_COMPLETION_INDEX")
		}
		if !counted {
			count = tasks
		}
		if index == "" || count == "" {
			return nil, errors.New("--shard auto needs CLOUD_RUN_TASK_INDEX and CLOUD_RUN_TASK_COUNT; on Kubernetes, where JOB_COMPLETION_INDEX is set, write --shard auto/N")
		}
	}
	i, badIndex := strconv.Atoi(index)
	n, badCount := strconv.Atoi(count)
	if badIndex != nil || badCount != nil || i < 0 || i >= n || n > maxShards {
		return nil, fmt.Errorf("shard %s/%s does not exist; write I/N, with I from 0 to N-1 and N at most %d", index, count, maxShards)
	}
	return &model.Shard{Index: i, Count: n}, nil
}

const maxShards = 10_000

// InShard reports whether a shard judges the resource. What lies in no project falls to shard 0.
func InShard(shard *model.Shard, r *model.Resource) bool {
	if r.Project() == "" {
		return shard.Index == 0
	}
	return int(crc32.ChecksumIEEE([]byte(r.Project()))%uint32(shard.Count)) == shard.Index
}
