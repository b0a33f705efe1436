package inventory

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const projects = "projects/"

// A lineage is the containers of an asset as the input names them, nearest first. Assets share one.
type lineage struct {
	containers []string
	// pieced is set where the containers were put together from several fields, and may skip a folder.
	pieced bool

	// The rest is filled in while the estate is built. scope is the nearest container, by id.
	scope string
	// named is set once an asset's name has given the project's id.
	named bool
	// updated is the latest update time among its assets.
	updated int64
	listed  bool
}

func (l *lineage) nearest() string {
	if len(l.containers) == 0 {
		return ""
	}
	return l.containers[0]
}

// lineageOf places an asset by its ancestors and, where those fall short, by its ancestry path, its
// parent and its name.
func (w *worker) lineageOf(e *envelope) *lineage {
	if e.ancestors != nil && !e.typ.container && isProject(e.ancestors.nearest()) {
		return e.ancestors
	}
	containers := containersInPath(e.ancestryPath)
	if e.ancestors != nil && len(e.ancestors.containers) >= len(containers) {
		containers = e.ancestors.containers
	}
	given := len(containers)
	parent, named := containerIn(string(w.interner.unquote(e.parent))), containerIn(e.name)
	if e.typ.container {
		containers = withSelf(containers, named, cmp.Or(parent, parentIn(e.data)))
	} else {
		containers = withOwner(containers, parent, named)
	}
	// A container's own parent field is as good as its ancestors.
	pieced := len(containers) > given && !e.typ.container
	key := strconv.FormatBool(pieced) + strings.Join(containers, "\n")
	found, ok := w.ancestries[key]
	if !ok {
		found = &lineage{containers: containers, pieced: pieced}
		w.ancestries[key] = found
	}
	return found
}

// withSelf makes a container the head of its own lineage.
func withSelf(containers []string, self, parent string) []string {
	listed := len(containers) > 0 && (containers[0] == self || isProject(self) && isProject(containers[0]))
	if !listed && self != "" {
		containers = slices.Concat([]string{self}, containers)
	}
	if len(containers) == 1 && parent != "" && !isProject(parent) && parent != self {
		containers = []string{containers[0], parent}
	}
	return containers
}

// withOwner adds the first of the candidates that says more than the containers do.
func withOwner(containers []string, candidates ...string) []string {
	for _, candidate := range candidates {
		if candidate != "" && (len(containers) == 0 || isProject(candidate) && !isProject(containers[0])) {
			containers = slices.Concat([]string{candidate}, containers)
		}
	}
	return containers
}

// parentIn returns the container of a project or folder. Version 1 of the API splits it into type and id.
func parentIn(data *model.Value) string {
	parent := data.Get("parent")
	if parent.Is(model.KindObject) {
		return containerIn(parent.Get("type").Str() + "s/" + parent.Get("id").Str())
	}
	return containerIn(parent.Str())
}

// containersInPath reads Config Validator's organization/1/folder/2/project/3.
func containersInPath(path string) []string {
	var containers []string
	for steps := strings.Split(path, "/"); len(steps) >= 2; steps = steps[2:] {
		// Its tools write "unknown" for an ancestor that they could not look up.
		container := containerIn(strings.TrimSuffix(steps[0], "s") + "s/" + steps[1])
		if container != "" && steps[1] != "unknown" {
			containers = append(containers, container)
		}
	}
	slices.Reverse(containers)
	return containers
}

// containerIn returns the project, folder or organization that a full or relative name starts with, or "".
func containerIn(name string) string {
	if strings.HasPrefix(name, "//apigee.googleapis.com/") {
		return "" // Apigee's organizations are its own.
	}
	name = model.TrimHost(name)
	collection, rest, _ := strings.Cut(name, "/")
	id, _, _ := strings.Cut(rest, "/")
	switch {
	case id == "", id == "-", id == "_":
		return ""
	case collection == "projects", collection == "folders", collection == "organizations":
		return name[:len(collection)+1+len(id)]
	case collection == "apps": // An App Engine application has the id of its project.
		return projects + id
	default:
		return ""
	}
}

// locationIn returns the location that an asset's name addresses it in, or "". It looks only where
// a collection stands, since a dataset or bucket may itself be called "global".
func locationIn(name string) string {
	for rest := model.TrimHost(name); ; {
		collection, after, more := strings.Cut(rest, "/")
		if !more {
			return ""
		}
		if collection == "global" {
			return collection
		}
		var id string
		id, rest, _ = strings.Cut(after, "/")
		if id != "-" && (collection == "zones" || collection == "regions" || collection == "locations") {
			return id
		}
	}
}

func isProject(container string) bool { return strings.HasPrefix(container, projects) }
