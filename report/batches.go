package report

import (
	"bytes"
	"runtime"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/bailiwick-scan/bailiwick/internal/parallel"
)

// batchSize is how many elements of a list are encoded at a time, on all cores.
const batchSize = 1 << 10

// writeInBatches writes, in order, what encode makes of each share of the items. It leaves out the first skip bytes.
func writeInBatches[T any](out stream, items []T, skip int, encode func(*bytes.Buffer, []T) error) error {
	texts := make([]bytes.Buffer, runtime.GOMAXPROCS(0))
	for batch := range slices.Chunk(items, batchSize) {
		shares := parallel.Shares(batch)
		err := parallel.Workers(len(shares), func() func(int) error {
			return func(i int) error {
				texts[i].Reset()
				return encode(&texts[i], shares[i])
			}
		})
		if err != nil {
			return err
		}
		for i := range shares {
			_, _ = out.Write(texts[i].Bytes()[skip:])
			skip = 0
		}
	}
	return nil
}

// writeJSONList writes a member that is a list, one element a line.
func writeJSONList[T, J any](out stream, name string, items []T, convert func(*T) J) error {
	return writeList(out, name, items, jsonBetween(listSeparator, "", convert))
}

// listSeparator is what an encoder for writeList puts before each element.
const listSeparator = ",\n    "

func writeList[T any](out stream, name string, items []T, encode func(*bytes.Buffer, []T) error) error {
	out.put(",\n  \"", name, "\": [")
	err := writeInBatches(out, items, len(","), encode)
	if len(items) > 0 {
		out.put("\n  ")
	}
	out.put("]")
	return err
}

// writeJSONLines writes one JSON value a line.
func writeJSONLines[T, J any](out stream, items []T, convert func(*T) J) error {
	return writeInBatches(out, items, 0, jsonBetween("", "\n", convert))
}

// jsonBetween returns an encoder that writes each item as JSON, between two texts.
func jsonBetween[T, J any](before, after string, convert func(*T) J) func(*bytes.Buffer, []T) error {
	options := jsonOptions()
	return func(text *bytes.Buffer, items []T) error {
		var element J
		for i := range items {
			text.WriteString(before)
			element = convert(&items[i])
			if err := json.MarshalWrite(text, &element, options); err != nil {
				return err
			}
			text.WriteString(after)
		}
		return nil
	}
}
