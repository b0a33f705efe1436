package report

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/location"
)

// A worldMap is the drawing of some places.
type worldMap struct {
	// Land and Home are SVG paths of the countries outside and inside the boundary.
	Land, Home string
	Views      []mapView
}

// A mapView is a part of the world, with markers and labels at its own scale.
type mapView struct {
	Class, Box string
	FontSize   int
	Markers    []marker
}

type marker struct {
	*placeCount
	image.Point
	// Radius is that of the whole marker, and KeySize that of the diamond that stands for keys.
	Radius, KeySize int
	// Text is empty where there is no room for it.
	Text   string
	TextAt image.Point
}

// HasData reports whether data lies in the place or is sent to it, and HasKeys whether keys lie there.
func (m marker) HasData() bool { return m.stored() > 0 }

func (m marker) HasKeys() bool { return m.keys() > 0 }

// IsRegion tells a single region from a place that spans several, or is not known.
func (m marker) IsRegion() bool {
	_, ok := location.Lookup(m.Name)
	return ok
}

func drawWorld(places []*placeCount, boundary location.Boundary) worldMap {
	var w worldMap
	for line := range strings.Lines(htmlFile("countries.txt")) {
		code, outline, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch {
		case code == "#":
		case boundary.HasCountry(code):
			w.Home += outline
		default:
			w.Land += outline
		}
	}
	world := image.Rectangle{Min: project(72, -135), Max: project(-48, 160)}
	near := boxAround(boundary)
	w.Views = []mapView{drawView("world", places, world, world.Dx()/62, near)}
	if !near.Empty() {
		w.Views = append(w.Views, drawView("near", places, near, near.Dx()/30, image.Rectangle{}))
	}
	return w
}

// project is Miller's projection, as in countries.txt.
func project(latitude, longitude float64) image.Point {
	y := -1.25 * math.Log(math.Tan(math.Pi/4+0.4*latitude*math.Pi/180)) * 180 / math.Pi
	return image.Pt(int(math.Round(10*longitude)), int(math.Round(10*y)))
}

// boxAround returns a square around the regions inside the boundary. It is empty if they span much of the world.
func boxAround(boundary location.Boundary) image.Rectangle {
	var box image.Rectangle
	for _, region := range location.Regions() {
		if boundary.Judge("", region.Name).Standing == location.Inside {
			at := project(region.Latitude, region.Longitude)
			box = box.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
		}
	}
	half := max(box.Dx(), box.Dy(), 200) * 2 / 3
	if box.Empty() || half > 500 {
		return image.Rectangle{}
	}
	centre := box.Min.Add(box.Max).Div(2)
	return image.Rectangle{Min: centre, Max: centre}.Inset(-half)
}

// drawView draws the places in box. Those in crowded, which another view enlarges, are small and unlabelled.
// Places that have no position, such as global, are listed in the empty ocean of the world's view.
func drawView(class string, places []*placeCount, box image.Rectangle, fontSize int, crowded image.Rectangle) mapView {
	v := mapView{Class: class, Box: fmt.Sprint(box.Min.X, box.Min.Y, box.Dx(), box.Dy()), FontSize: fontSize}
	most := 1
	for _, place := range places {
		most = max(most, place.stored())
	}
	ocean := image.Pt(box.Min.X+2*fontSize, box.Max.Y-2*fontSize)
	var taken []image.Rectangle
	for _, place := range places {
		m := marker{placeCount: place, Text: cmp.Or(shorten(place.Name, 24), "no place named"), KeySize: fontSize * 2 / 5}
		m.Radius = int(float64(fontSize) * (0.45 + 0.55*math.Sqrt(float64(place.stored())/float64(most))))
		if !m.HasData() {
			m.Radius, m.KeySize = fontSize*3/5, fontSize*3/5
		}
		switch {
		case len(place.members) > 0:
			m.Point = centreOf(place.members)
		case class == "world":
			m.Point, ocean = ocean, ocean.Sub(image.Pt(0, m.Radius+fontSize*5/4))
		default:
			continue
		}
		if !m.In(box) {
			continue
		}
		if m.IsRegion() {
			m.Text = place.members[0].City
		}
		if m.In(crowded) && len(place.members) > 0 {
			m.Text, m.Radius, m.KeySize = "", m.Radius/2, m.KeySize/2
		}
		// A place that is inside for some and outside for others has two markers, side by side.
		if slices.ContainsFunc(v.Markers, func(other marker) bool { return other.Name == m.Name }) && len(place.members) > 0 {
			m.Text = ""
		}
		m.stepAside(v.Markers)
		v.Markers = append(v.Markers, m)
		taken = append(taken, image.Rectangle{Min: m.Point, Max: m.Point}.Inset(-m.Radius))
	}
	for i := range v.Markers {
		taken = v.Markers[i].placeText(fontSize, box, taken)
	}
	// Those outside are drawn last, so that nothing covers them.
	slices.Reverse(v.Markers)
	return v
}

func centreOf(regions []location.Region) image.Point {
	var sum image.Point
	for _, region := range regions {
		sum = sum.Add(project(region.Latitude, region.Longitude))
	}
	return sum.Div(len(regions))
}

// stepAside moves the marker along a spiral until none of the others hides it.
func (m *marker) stepAside(others []marker) {
	const steps, turn = 60, 2.4
	hides := func(other marker) bool {
		apart := m.Sub(other.Point)
		return math.Hypot(float64(apart.X), float64(apart.Y)) < 0.9*float64(m.Radius+other.Radius)
	}
	home := m.Point
	for step := 1.0; step < steps && slices.ContainsFunc(others, hides); step++ {
		away := float64(m.Radius) * math.Sqrt(step) * 0.8
		m.Point = home.Add(image.Pt(int(away*math.Cos(turn*step)), int(away*math.Sin(turn*step))))
	}
}

// placeText tries right, left, below and above the marker, and adds the room it takes.
func (m *marker) placeText(fontSize int, box image.Rectangle, taken []image.Rectangle) []image.Rectangle {
	size, away := image.Pt(len(m.Text)*fontSize*3/5, fontSize), m.Radius+fontSize/4
	for _, offset := range []image.Point{{away, -size.Y / 2}, {-away - size.X, -size.Y / 2}, {-size.X / 2, away}, {-size.X / 2, -away - size.Y}} {
		room := image.Rectangle{Max: size}.Add(m.Add(offset))
		if room.In(box) && !slices.ContainsFunc(taken, room.Overlaps) {
			m.TextAt = image.Pt(room.Min.X+size.X/2, room.Max.Y-fontSize/6)
			return append(taken, room)
		}
	}
	m.Text = ""
	return taken
}
