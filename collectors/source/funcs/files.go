package funcs

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

func addFiles(t table) {
	t.add(Text, map[string]implementation{
		"file":       ofFile(fileText),
		"filebase64": ofFile(func(content []byte) (string, error) { return base64.StdEncoding.EncodeToString(content), nil }),
		"fileexists": onDisk(1, Disk.exists),
		"fileset":    onDisk(2, Disk.glob),
		"abspath": onDisk(1, func(disk Disk, args []string) (cty.Value, error) {
			return cty.StringVal(filepath.ToSlash(repo.From(disk.Dir, args[0]))), nil
		}),
		"pathexpand": onDisk(1, func(_ Disk, args []string) (cty.Value, error) { return cty.StringVal(args[0]), nil }),
	})
}

// Text is the file function. It also returns the name of the file in the repository.
func (d Disk) Text(name cty.Value) (cty.Value, string, error) {
	text, err := ofFile(fileText)(d, []cty.Value{name})
	if name.HasMark(values.Sensitive) {
		return text, "a template", err
	}
	return text, d.Tree.Name(repo.From(d.Dir, textOf(name))), err
}

func fileText(content []byte) (string, error) { return asText(config.Decode(content)) }

// onDisk adapts a function of strings, the first of which is a path. Only a missing file is an error:
// Terraform may well read one that the scan may not, so then the result is unknown.
func onDisk(arity int, call func(Disk, []string) (cty.Value, error)) implementation {
	return func(disk Disk, args []cty.Value) (cty.Value, error) {
		types := []cty.Type{cty.String, cty.String}[:arity]
		return whole(func(args []cty.Value) (cty.Value, error) {
			texts := make([]string, len(args))
			for i, arg := range args {
				texts[i] = arg.AsString()
			}
			result, err := cty.NilVal, files.ErrOutside
			if !strings.HasPrefix(texts[0], "~") {
				result, err = call(disk, texts)
			}
			if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNotText) || errors.Is(err, files.ErrNotRegular) {
				return result, err
			}
			return values.Unknown(fmt.Sprintf("it depends on a file that was not read: %v", files.Cause(err))), nil
		}, types...)(disk, args)
	}
}

func ofFile(read func(content []byte) (string, error)) implementation {
	return onDisk(1, func(disk Disk, args []string) (cty.Value, error) {
		content, err := disk.read(repo.From(disk.Dir, args[0]))
		if err != nil {
			return cty.NilVal, err
		}
		text, err := read(content)
		return cty.StringVal(text), err
	})
}

func (d Disk) exists(args []string) (cty.Value, error) {
	name := repo.From(d.Dir, args[0])
	if _, generated := d.Generated[name]; generated {
		return cty.True, nil
	}
	info, err := d.Tree.Stat(d.Real(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return cty.False, nil
	case err == nil && !info.Mode().IsRegular():
		return cty.NilVal, files.ErrNotRegular
	default:
		return cty.True, err
	}
}

func (d Disk) glob(args []string) (cty.Value, error) {
	// The pattern may begin by climbing out of the folder.
	base, pattern := doublestar.SplitPattern(path.Clean(args[1]))
	dir := filepath.Join(repo.From(d.Dir, args[0]), base)
	var found []cty.Value
	for _, layer := range d.Layers(dir) {
		names, err := d.match(layer, pattern)
		if err != nil {
			return cty.NilVal, err
		}
		for _, name := range names {
			found = append(found, cty.StringVal(path.Join(base, name)))
		}
	}
	for generated := range d.Generated {
		name := repo.Relative(dir, generated)
		if repo.Holds(dir, generated) && doublestar.MatchUnvalidated(pattern, name) {
			found = append(found, cty.StringVal(path.Join(base, name)))
		}
	}
	if len(found) == 0 {
		return cty.SetValEmpty(cty.String), nil
	}
	return cty.SetVal(found), nil
}

// match returns the regular files below dir that match a pattern.
func (d Disk) match(dir, pattern string) ([]string, error) {
	folder, err := d.Tree.Sub(dir)
	if err != nil {
		return nil, err
	}
	names, err := doublestar.Glob(folder, pattern, doublestar.WithNoFollow())
	if err != nil {
		return nil, err
	}
	var regular []string
	for _, name := range names {
		info, err := d.Tree.Stat(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if info.Mode().IsRegular() {
			regular = append(regular, name)
		}
	}
	return regular, nil
}
