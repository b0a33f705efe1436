package cloud

import (
	"context"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Projects and organizations are read from version 1 of Resource Manager, and folders from version
// 2, because those are the shapes that Cloud Asset gives.

const browserRole = "roles/browser"

// readContainers adds a scope to the tree, with the containers below and above it. Resource Manager
// is asked as well as Cloud Asset, which takes hours to learn of a new one.
func (a *audit) readContainers(ctx context.Context, scope string) {
	var assetProblem *access.Problem
	if !a.Direct {
		_, assetProblem = a.list(ctx, scope, request{model.ContentResource, model.ContainerTypes}, func(assets []*asset) {
			for _, found := range assets {
				if found.Resource != nil && len(found.Ancestors) > 0 {
					a.tree.add(found.Ancestors, found).indexed = true
				}
			}
		})
	}
	n := a.tree.lookUp(scope)
	listed := !a.Direct && assetProblem == nil && n != nil && n.indexed
	if !listed {
		var problem *access.Problem
		n, problem = a.locate(ctx, scope)
		if problem != nil {
			n = a.tree.find(scope)
			a.gap(n, "its own record", problem, browserRole)
		}
	}
	a.walk(ctx, n, listed)
	// Cloud Asset does not find a scope that was made after the time that it is asked about.
	if !a.Direct && (assetProblem == nil || assetProblem.Kind == access.NotFound) {
		for _, below := range n.subtree() {
			below.expected = true
		}
	}
	if assetProblem != nil {
		a.assetGap(n, contentNames[model.ContentResource], assetProblem)
	}
}

// locate reads a container, and finds those above it.
func (a *audit) locate(ctx context.Context, scope string) (*node, *access.Problem) {
	data, problem := a.fetch(ctx, getContainer, scope, "")
	if problem != nil {
		return nil, problem
	}
	ancestors := []string{containerName(data)}
	if strings.HasPrefix(scope, projects) {
		// This needs no role above the project.
		chain, problem := a.fetch(ctx, getAncestry, scope, "")
		if problem != nil {
			return nil, problem
		}
		for _, above := range chain.Get("ancestor").Elements() {
			if id := above.Get("resourceId"); id.Get("type").Str() != "project" {
				ancestors = append(ancestors, id.Get("type").Str()+"s/"+id.Get("id").Str())
			}
		}
	}
	for parent := data.Get("parent").Str(); parent != "" && !slices.Contains(ancestors, parent); {
		ancestors = append(ancestors, parent)
		if !strings.HasPrefix(parent, folders) {
			break
		}
		folder, problem := a.fetch(ctx, getContainer, parent, "")
		if problem != nil {
			a.gap(&node{name: parent}, "its own record", problem, browserRole)
		}
		parent = folder.Get("parent").Str()
	}
	return a.tree.add(ancestors, containerAsset(ancestors, data)), nil
}

// walk adds the containers below one, as far as the caller can see them. Where Cloud Asset has listed
// them already, a caller without a role in Resource Manager only misses the newest.
func (a *audit) walk(ctx context.Context, n *node, listed bool) {
	if n.kind() == projects || n.shutDown() {
		n.listed = true
		return
	}
	whole, above := true, n.ancestors()
	for field, method := range map[string]method{folders: listFolders, projects: listProjects} {
		found, problem := a.pages(ctx, method, n.name, field)
		switch {
		case problem == nil:
		case listed && problem.Kind == access.Refused:
			a.unbrowsed.Do(func() {
				a.progress.note("without " + browserRole + ", a folder or project that is too new for Cloud Asset cannot be noticed")
			})
		default:
			whole = false
			a.gap(n, "its "+field, problem, browserRole)
		}
		for _, data := range found {
			ancestors := append([]string{containerName(data)}, above...)
			if !slices.Contains(above, ancestors[0]) {
				a.tree.add(ancestors, containerAsset(ancestors, data))
			}
		}
	}
	n.listed = n.listed || listed || whole
	each(n.children, func(child *node) { a.walk(ctx, child, listed) })
}

// readAncestorDirect reads a container above the scopes from the services themselves.
func (a *audit) readAncestorDirect(ctx context.Context, n *node, requests []request) {
	if slices.ContainsFunc(requests, func(r request) bool { return r.has(model.ContentResource, model.ContainerType(n.name)) }) {
		data, problem := a.fetch(ctx, getContainer, n.name, "")
		if problem != nil {
			a.gap(n, "its own record", problem, browserRole)
		} else {
			a.stream.write(containerAsset(n.ancestors(), data))
			a.ledger.readOwn(n, model.ContentResource, model.ContainerTypes...)
		}
	}
	a.readDirect(ctx, n, requests)
}

func containerName(data *model.Value) string {
	if number := data.Get("projectNumber").Str(); number != "" {
		return projects + "/" + number
	}
	return data.Get("name").Str()
}

func containerAsset(ancestors []string, data *model.Value) *asset {
	return &asset{
		Name: "//cloudresourcemanager.googleapis.com/" + ancestors[0], Type: model.ContainerType(ancestors[0]),
		Ancestors: ancestors, Resource: &resource{Location: "global", Data: data},
	}
}

// onContainer is a method of Resource Manager, in the version that has the container's kind.
func onContainer(verb, body string) method {
	return posting("cloudresourcemanager", "%s"+verb, body).naming(func(name string) string {
		if strings.HasPrefix(name, folders) {
			return "v2/" + name
		}
		return "v1/" + name
	})
}

var (
	getContainer = onContainer("", "")
	getAncestry  = onContainer(":getAncestry", "{}")
	// Without version 3, a policy's conditional bindings come back mangled.
	getContainerPolicy = onContainer(":getIamPolicy", `{"options":{"requestedPolicyVersion":3}}`)
	listFolders        = plain("cloudresourcemanager", "v2/folders?parent=%s")
	// With both the type and the id of a parent, this reads an index that is up to date.
	listProjects = plain("cloudresourcemanager", "v1/projects?filter=%s").naming(func(parent string) string {
		kind, id, _ := strings.Cut(parent, "s/")
		return "parent.type:" + kind + " parent.id:" + id
	})
)
