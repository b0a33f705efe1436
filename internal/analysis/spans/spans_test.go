package spans

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSpansAgreeWithLists(t *testing.T) {
	const size = 24
	random := rand.New(rand.NewPCG(1, 2))
	some := func() (numbers []int32) {
		for range random.IntN(2 * size) {
			numbers = append(numbers, random.Int32N(size))
		}
		return numbers
	}
	for range 2000 {
		a, b, c := some(), some(), some()
		var either, first []int32
		for n := range int32(size) {
			if slices.Contains(slices.Concat(a, b, c), n) {
				either = append(either, n)
			}
			if slices.Contains(a, n) && !slices.Contains(b, n) {
				first = append(first, n)
			}
			if Of(a).Has(n) != slices.Contains(a, n) {
				t.Fatalf("%v is wrong about %d", Of(a), n)
			}
		}
		if got := Union(Of(a), Of(b), Of(c)); !slices.Equal(got, Of(either)) || !slices.Equal(slices.Collect(got.All), either) {
			t.Fatalf("the union of %v, %v and %v is not %v", a, b, c, got)
		}
		if got := Of(a).Without(Of(b)); !slices.Equal(got, Of(first)) {
			t.Fatalf("%v without %v is not %v", a, b, got)
		}
	}
}
