package source

import (
	"maps"
	"slices"

	"github.com/bailiwick-scan/bailiwick/collectors/source/varfiles"
)

// reach adds to seen every module that f calls by a literal local path, directly or not.
func (l *loader) reach(f *folder, seen map[*folder]bool) {
	if f.err != nil {
		return
	}
	for _, call := range f.Calls {
		if source := call.Attribute("source").Text(); isLocal(source) {
			if module := l.beside(f, call, source); !seen[module] {
				seen[module] = true
				l.reach(module, seen)
			}
		}
	}
}

// deployed reports whether a folder shows that it is applied by itself, whatever else may call it.
func (f *folder) deployed() bool {
	return f.err == nil && (f.HasBackend || varfiles.AnyAmong(f.names))
}

// roots returns the folders that nothing calls, and those that are deployed. Of modules that only call each
// other, the first is a root, so that the cycle is reported and not left out.
func (l *loader) roots(folders []*folder) []*folder {
	called := map[*folder]bool{}
	for _, f := range folders {
		l.reach(f, called)
	}
	maps.DeleteFunc(called, func(f *folder, _ bool) bool { return f.deployed() })
	reached := map[*folder]bool{}
	for _, f := range folders {
		if !called[f] {
			l.reach(f, reached)
		}
	}
	return slices.DeleteFunc(slices.Clone(folders), func(f *folder) bool {
		if !called[f] || reached[f] {
			return called[f]
		}
		if !l.callsItself(f) {
			return true
		}
		l.reach(f, reached)
		return false
	})
}

// callsItself reports whether a module or a Stack leads back to itself through local paths.
func (l *loader) callsItself(f *folder) bool {
	below := map[*folder]bool{}
	l.reach(f, below)
	return below[f]
}
