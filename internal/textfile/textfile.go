// Package textfile turns files as people save them into UTF-8.
package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads UTF-8, or UTF-16 with a byte-order mark, as UTF-8 without one.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// EncodeLike encodes text as the saved file was, with its byte-order mark.
func EncodeLike(saved, text []byte) []byte {
	for mark, encoding := range map[string]encoding.Encoding{
		"\xef\xbb\xbf": unicode.UTF8BOM,
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if bytes.HasPrefix(saved, []byte(mark)) {
			encoded, _ := encoding.NewEncoder().Bytes(text) // These encode every character.
			return encoded
		}
	}
	return text
}

// blockSize is how much ReadAll reads at a time, so that it joins nothing that it goes on to refuse.
const blockSize = 16 << 20

// ReadAll reads all the text of r, and refuses more than limit bytes of it.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	if err := CheckSize(r, limit); err != nil {
		return nil, err
	}
	size := sizeOf(r)
	buffered := bufio.NewReaderSize(r, int(min(max(size, 4<<10), 256<<10)))
	text := &io.LimitedReader{R: NewReader(buffered), N: limit + 1}
	var blocks [][]byte
	for room := size; ; room = 0 {
		block := bytes.NewBuffer(make([]byte, 0, min(room, limit)+bytes.MinRead))
		n, err := block.ReadFrom(io.LimitReader(text, room+blockSize))
		blocks = append(blocks, block.Bytes())
		switch {
		case err != nil:
			return nil, err
		case text.N == 0:
			return nil, tooLarge(limit)
		case n == room+blockSize:
		case len(blocks) == 1:
			return blocks[0], nil
		default:
			return bytes.Join(blocks, nil), nil
		}
	}
}

// Tee is io.TeeReader, except that ReadAll and CheckSize still see how large the file is.
func Tee(r io.Reader, w io.Writer) io.Reader { return tee{io.TeeReader(r, w), r} }

type tee struct {
	io.Reader
	from io.Reader
}

// sizeOf returns the size of a file or of bytes in memory, and zero for any other reader.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case tee:
		return sizeOf(r.from)
	case *bytes.Reader:
		return int64(r.Len())
	case *os.File:
		if info, err := r.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

// CheckSize refuses, without reading it, a file of more than limit bytes. Any other reader passes.
func CheckSize(r io.Reader, limit int64) error {
	_, inMemory := r.(*bytes.Reader)
	if !inMemory && sizeOf(r) > limit {
		return tooLarge(limit)
	}
	return nil
}

func tooLarge(limit int64) error {
	return fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
}

// ReadFile is ReadAll for the file at path.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := ReadAll(file, limit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}
