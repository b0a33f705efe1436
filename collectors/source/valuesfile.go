package source

import (
	"context"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/parallel"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// maxBeside is how many folders deep a root may lie below the folder that it shares with a variable file.
const maxBeside = 2

// maxAround is how deep variable files are looked for outside the scanned folders, since the repository may be huge.
const maxAround = 5

var (
	// sampleWords mark a variable file that is there to be copied.
	sampleWords = []string{"example", "examples", "sample", "template", "tmpl", "tpl", "dist"}
	// copyEndings follow .tfvars in the name of a backup or of a template.
	copyEndings = []string{"bak", "backup", "old", "orig", "save", "disabled", "swp", "tmp", "j2", "jinja", "tftpl", "in", "md"}
	// backendSettings are what a file for -backend-config sets, which is often called .tfvars too.
	backendSettings = []string{"bucket", "prefix", "key", "path", "credentials", "impersonate_service_account"}
)

// valuesFile is a variable file that Terraform does not load by itself.
type valuesFile struct {
	path, name string
	// names are the variables that it sets. There are none if it cannot be read.
	names []string
}

// holdsValues takes any letter case, since a file that is passed with -var-file may have any name.
func holdsValues(name string) bool {
	return strings.EqualFold(filepath.Ext(strings.TrimSuffix(name, ".json")), ".tfvars")
}

// mayHoldValues reports whether a file has one of the other names that people give to variable files.
func mayHoldValues(name string) bool {
	ending := strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".json")))
	switch {
	case strings.HasPrefix(name, ".") || isSample(name):
		return false
	case strings.Contains(name, ".tfvars."):
		all := words(name)
		return !slices.Contains(copyEndings, all[len(all)-1])
	default:
		return slices.Contains([]string{".tfvar", ".tofuvars", ".vars", ".var", ".variables", ".hcl"}, ending)
	}
}

// valuesStem returns a file's name without its ending. It is "prod" for terraform.tfvars.prod too.
func valuesStem(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".json")
	start, end, found := strings.Cut(name, ".tfvars.")
	switch {
	case !found:
		return strings.TrimSuffix(name, filepath.Ext(name))
	case end == "hcl":
		return start
	default:
		return strings.TrimPrefix(start+"."+end, "terraform.")
	}
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// isSample reports whether a file's name begins or ends with one of the sampleWords.
func isSample(path string) bool {
	all := words(strings.TrimSuffix(valuesStem(path), ".auto"))
	return len(all) > 0 && (slices.Contains(sampleWords, all[0]) || slices.Contains(sampleWords, all[len(all)-1]))
}

func (v *valuesFile) sets(name string) bool { return slices.Contains(v.names, name) }

func (v *valuesFile) countOf(fits func(name string) bool) int {
	count := 0
	for _, name := range v.names {
		if fits(name) {
			count++
		}
	}
	return count
}

// declaredBy counts the file's variables that a root takes.
func (v *valuesFile) declaredBy(top *folder) int {
	return v.countOf(func(name string) bool { return top.err == nil && (top.Variables[name] != nil || top.Unread != "") })
}

// forBackend reports whether the file configures where the state is kept.
func (v *valuesFile) forBackend() bool {
	onlySettings := v.countOf(func(name string) bool { return slices.Contains(backendSettings, name) }) == len(v.names)
	return onlySettings && slices.Contains(words(v.name), "backend")
}

func (v *valuesFile) unused() model.Omission {
	return model.Omission{Kind: model.OmitValues, Name: v.name}
}

// owners finds the roots that variable files belong to.
type owners struct {
	*loader
	// modules are the folders that hold Terraform, and units those that hold another tool's files.
	modules, units map[string]bool
	tops           map[string]*folder
	// near holds each root under each folder that is at most maxBeside above it, and named under its own name too.
	near  map[string][]*folder
	named map[[2]string][]*folder
	// below holds each root under every folder above it.
	below map[string][]*folder
	// linked are the files that Terraform loads through a link.
	linked map[string]bool
}

// ownedValues are the variable files of one root.
type ownedValues struct {
	files []*valuesFile
	// guessed is set if nothing but its variables shows that one of them is the root's.
	guessed bool
}

// assignValues gives each variable file to the roots that it belongs to, and names those that belong to none.
func (l *loader) assignValues(tops []*folder, all found) (map[*folder]ownedValues, []model.Omission) {
	o := l.newOwners(tops, all)
	paths := slices.DeleteFunc(slices.Concat(all.values, o.besideScan()), func(path string) bool {
		dir, name := filepath.Dir(path), filepath.Base(path)
		return o.linked[path] || (o.modules[dir] || o.units[dir]) && config.IsAutoloaded(name) || !holdsValues(name) && l.toolReads(l.tree.Name(path))
	})
	owned, shared := map[*folder]ownedValues{}, map[*folder][]*valuesFile{}
	var stray []model.Omission
	for _, file := range parallel.Map(paths, o.read) {
		if file.forBackend() {
			continue
		}
		takers, guessed := o.of(file)
		for _, top := range takers {
			owned[top] = ownedValues{append(owned[top].files, file), owned[top].guessed || guessed}
		}
		for _, top := range o.sharing(file, takers) {
			shared[top] = append(shared[top], file)
		}
		name := filepath.Base(file.path)
		if len(takers) == 0 && l.scans(file.path) && (holdsValues(name) || strings.Contains(name, ".tfvar")) {
			stray = append(stray, file.unused())
		}
	}
	for top, files := range shared {
		if owned[top].files == nil {
			owned[top] = ownedValues{files, true}
		}
	}
	return owned, stray
}

// of returns the roots that a file belongs to, and whether that is only a guess.
func (o *owners) of(file *valuesFile) (tops []*folder, guessed bool) {
	if isSample(file.path) || o.units[filepath.Dir(file.path)] {
		return nil, false
	}
	if top := o.above(file); top != nil {
		tops = []*folder{top}
	} else {
		tops = slices.Clone(o.beside(file))
	}
	if len(tops) == 0 {
		tops, guessed = o.distant(file), true
	}
	if holdsValues(filepath.Base(file.path)) {
		return tops, guessed
	}
	// A file with another ending may be any tool's, unless the root takes all that it sets.
	return slices.DeleteFunc(tops, func(top *folder) bool { return len(file.names) == 0 || file.declaredBy(top) < len(file.names) }), true
}

// distant returns the roots that a file fits, however far away they lie. The nearest folder that has any
// decides, and there those that the file's path names come first.
func (o *owners) distant(file *valuesFile) []*folder {
	if len(file.names) == 0 || o.toolReads(file.name) {
		return nil
	}
	for dir := range o.foldersAbove(file) {
		fitting := file.fitting(o.below[dir])
		if named := file.naming(dir, fitting); len(named) > 0 {
			return named
		}
		if len(fitting) > 0 {
			return fitting
		}
	}
	return nil
}

// sharing returns the roots without values of their own that a file may serve too, unless it is kept with those
// that take it or is named after them. One nearby must take some of its variables, and any other all of them.
func (o *owners) sharing(file *valuesFile, takers []*folder) []*folder {
	if len(takers) == 0 || repo.Holds(takers[0].dir, file.path) {
		return nil
	}
	for dir := range o.foldersAbove(file) {
		if !repo.Holds(dir, takers[0].dir) {
			continue
		}
		if len(file.naming(dir, takers)) > 0 {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(o.below[dir]), func(top *folder) bool {
			declared := file.declaredBy(top)
			plausible := slices.Contains(o.near[dir], top) || top.HasBackend && declared == len(file.names)
			return declared == 0 || !plausible || top.hasValues()
		})
	}
	return nil
}

// foldersAbove yields the file's folder and those above it, up to the repository's root or to a folder of samples.
func (o *owners) foldersAbove(file *valuesFile) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := filepath.Dir(file.path); repo.Holds(o.tree.Dir, dir); dir = filepath.Dir(dir) {
			if !yield(dir) || dir == o.tree.Dir || inSamples(filepath.Base(dir)) {
				return
			}
		}
	}
}

// naming returns the roots whose name is in the file's path from dir.
func (v *valuesFile) naming(dir string, tops []*folder) []*folder {
	names := slices.Concat(v.pathFrom(dir), words(valuesStem(v.path)))
	return slices.DeleteFunc(slices.Clone(tops), func(top *folder) bool { return !slices.Contains(names, strings.ToLower(filepath.Base(top.dir))) })
}

// pathFrom returns the names of the folders that lead from dir to the file, and its stem.
func (v *valuesFile) pathFrom(dir string) []string {
	return segments(repo.Relative(dir, filepath.Join(filepath.Dir(v.path), valuesStem(v.path))))
}

func (l *loader) newOwners(tops []*folder, all found) *owners {
	o := &owners{
		loader: l, modules: map[string]bool{}, units: map[string]bool{}, tops: map[string]*folder{},
		near: map[string][]*folder{}, below: map[string][]*folder{}, named: map[[2]string][]*folder{}, linked: map[string]bool{},
	}
	for _, dir := range all.dirs {
		o.modules[dir] = true
	}
	for _, path := range all.tools {
		o.units[filepath.Dir(path)] = true
	}
	for _, top := range tops {
		o.add(top)
	}
	return o
}

func (o *owners) add(top *folder) {
	// A folder such as envs/prod may keep a backend or a provider to be copied in, beside another root's values.
	if top.err == nil && top.Unread == "" && len(top.Variables)+len(top.Resources)+len(top.Calls) == 0 {
		delete(o.modules, top.dir)
		return
	}
	o.tops[top.dir] = top
	for _, name := range config.Autoloaded(top.names) {
		o.linked[repo.Resolve(filepath.Join(top.dir, name))] = true
	}
	for dir := top.dir; dir != o.tree.Dir && repo.Holds(o.tree.Dir, dir) && !inSamples(filepath.Base(dir)); {
		dir = filepath.Dir(dir)
		o.below[dir] = append(o.below[dir], top)
	}
	dir := top.dir
	for range maxBeside {
		dir = filepath.Dir(dir)
		between := repo.Relative(dir, top.dir)
		if inSamples(between) || slices.Contains(segments(between), "modules") {
			return
		}
		key := [2]string{dir, strings.ToLower(filepath.Base(top.dir))}
		o.near[dir], o.named[key] = append(o.near[dir], top), append(o.named[key], top)
	}
}

// besideScan looks around the scanned folders, so that a root has the same environments when it is named
// alone. The roots that it finds there are not judged, but they keep the files that are theirs.
func (o *owners) besideScan() []string {
	var around []string
	for _, dir := range o.dirs {
		for range maxBeside {
			if len(o.near[filepath.Dir(dir)]) > 0 && repo.Holds(o.tree.Dir, filepath.Dir(dir)) {
				dir = filepath.Dir(dir)
			}
		}
		if !o.scans(dir) {
			around = append(around, dir)
		}
	}
	all := o.walk(context.Background(), around, func(path string) bool {
		near := func(dir string) bool {
			return repo.Holds(dir, path) && len(segments(repo.Relative(dir, path))) <= maxAround
		}
		return !slices.ContainsFunc(around, near) || slices.ContainsFunc(o.skips.patterns, func(p *skip) bool { return o.skips.fits(p, path) })
	})
	outside := slices.DeleteFunc(all.dirs, o.scans)
	for _, dir := range outside {
		o.modules[dir] = true
	}
	for _, path := range all.tools {
		o.units[filepath.Dir(path)] = true
	}
	paths := slices.DeleteFunc(all.values, func(path string) bool { return o.scans(path) || o.modules[filepath.Dir(path)] })
	if len(paths) > 0 {
		for _, dir := range outside {
			o.add(o.folder(dir))
		}
	}
	return paths
}

func (o *owners) read(path string) *valuesFile {
	source := o.valuesAt(path)
	file := &valuesFile{path: path, name: source.Name}
	if source.Err == nil {
		for _, written := range source.Top.Attributes {
			file.names = append(file.names, written.Name)
		}
	}
	return file
}

// above returns the root in whose folder, or below which, a file lies, unless it sets nothing of that root's.
func (o *owners) above(file *valuesFile) *folder {
	dir := filepath.Dir(file.path)
	for !o.modules[dir] && dir != o.tree.Dir && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	top := o.tops[dir]
	if top == nil || inSamples(repo.Relative(dir, filepath.Dir(file.path))) || len(file.names) > 0 && file.declaredBy(top) == 0 {
		return nil
	}
	fitsBetter := func(other *folder) bool { return file.declaredBy(other) > file.declaredBy(top) }
	if dir != filepath.Dir(file.path) && (len(o.namedIn(dir, file)) > 0 || slices.ContainsFunc(o.near[dir], fitsBetter)) {
		return nil
	}
	return top
}

// beside returns the roots of a file that lies in a folder beside them, or above them. The nearest folder
// that has any decides: the roots that the file's path names, or else those that it fits.
func (o *owners) beside(file *valuesFile) []*folder {
	if o.modules[filepath.Dir(file.path)] {
		return nil
	}
	for dir := range o.foldersAbove(file) {
		if named := o.namedIn(dir, file); len(named) > 0 {
			return named
		}
		if len(o.near[dir]) > 0 {
			return file.fitting(o.near[dir])
		}
		if o.modules[dir] {
			break
		}
	}
	return nil
}

// namedIn returns the roots near a folder whose name is in the file's path, and that take any of its variables.
func (o *owners) namedIn(dir string, file *valuesFile) []*folder {
	for _, candidates := range [][]string{file.pathFrom(dir), words(valuesStem(file.path))} {
		var named []*folder
		for _, name := range candidates {
			for _, top := range o.named[[2]string{dir, name}] {
				if (len(file.names) == 0 || file.declaredBy(top) > 0) && !slices.Contains(named, top) {
					named = append(named, top)
				}
			}
		}
		if len(named) > 0 {
			return named
		}
	}
	return nil
}

// fitting returns the roots that take all of the file's variables, and those that get from it all that they need
// and have no values of their own. If none takes all, it is shared by those that take most, or get all that they need.
func (v *valuesFile) fitting(tops []*folder) []*folder {
	var whole, needy, partial []*folder
	for _, top := range tops {
		switch declared := v.declaredBy(top); {
		case top.err != nil || len(top.Variables) == 0:
		case declared == len(v.names):
			whole = append(whole, top)
		case v.completes(top) && !slices.ContainsFunc(top.names, holdsValues):
			needy = append(needy, top)
		case 2*declared >= len(v.names), v.completes(top):
			partial = append(partial, top)
		}
	}
	if len(whole) > 0 {
		return append(whole, needy...)
	}
	return append(partial, needy...)
}

// completes reports whether a root has variables without a default, and the file sets them all.
func (v *valuesFile) completes(top *folder) bool {
	required := 0
	for _, variable := range top.Variables {
		if variable.Attribute("default") == nil {
			required++
		}
	}
	isRequired := func(name string) bool {
		return top.Variables[name] != nil && top.Variables[name].Attribute("default") == nil
	}
	return required > 0 && v.countOf(isRequired) == required
}

// valuesAt parses a variable file, once for all the roots that use it.
func (l *loader) valuesAt(path string) config.Source {
	return memo.Once(&l.values, path, func() config.Source { return l.parse(l.tree, path, config.ParseValues) })
}
