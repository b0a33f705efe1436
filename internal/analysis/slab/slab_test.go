package slab

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestItemsDoNotOverlap(t *testing.T) {
	for _, s := range []*Of[int]{nil, {}} {
		var lists [][]int
		for n := range 1500 {
			list := s.Make(n)
			for i := range list {
				list[i] = n
			}
			lists = append(lists, list)
		}
		for _, list := range lists {
			_ = append(list, -1)
		}
		for n, list := range lists {
			if !slices.Equal(list, slices.Repeat([]int{n}, n)) {
				t.Fatalf("the list of %d was changed", n)
			}
		}
	}
}

func TestTextsStayAsTheyWere(t *testing.T) {
	text := func(n int) string { return strings.Repeat(strconv.Itoa(n), n*n%9000) }
	for _, s := range []*Text{nil, {}} {
		var texts []string
		for n := range 1200 {
			texts = append(texts, s.New([]byte(text(n))))
		}
		for n, got := range texts {
			if got != text(n) {
				t.Fatalf("text %d was changed", n)
			}
		}
	}
}
