// Draws the data of shapes.py. Lengths arrive as numbers of points.

// A grey stays one ink, so that a press does not mix it from several.
#let ink(code) = if code != none {
  let parts = code.slice(1).clusters().chunks(2)
  if parts.dedup().len() == 1 { luma(rgb(code).components().first()) } else { rgb(code) }
}

// In a text, a name between two of these marks stands for the page of that anchor.
#let page-mark = "\u{fffc}"
#let with-pages(words) = for (index, part) in words.split(page-mark).enumerate() {
  if calc.even(index) { part } else { str(locate(label(part)).page()) }
}

// Needs a context. The text is never larger than `size`, and never wider than `room`.
#let fitted(words, size, room) = {
  let width = measure(text(size: size, words)).width
  text(size: if width > room { size * (room / width) * 0.99 } else { size }, words)
}

#let draw-shape((paths, closed, fill, stroke, thickness), unit) = place(curve(
  fill: ink(fill),
  stroke: if stroke != none {
    let round = if closed { (:) } else { (cap: "round", join: "round") }
    (paint: ink(stroke), thickness: thickness * unit, ..round)
  },
  ..for path in paths {
    let points = path.map(((x, y)) => (x * unit, y * unit))
    (curve.move(points.first()), ..points.slice(1).map(curve.line))
    if closed { (curve.close(mode: "straight"),) }
  },
))

#let draw-text((words, x, y, size, colour, bold, anchor, room), unit) = {
  // A box this wide never wraps its line.
  let wide = 4000pt
  let (side, share) = (start: (left, 0), middle: (center, 0.5), end: (right, 1)).at(anchor)
  set text(size: size * unit, fill: ink(colour), weight: if bold { "bold" } else { "regular" })
  let body = if room == none { words } else {
    context fitted(with-pages(words), size * unit, room * unit)
  }
  place(dx: x * unit - share * wide, dy: y * unit, box(width: wide, align(side, body)))
}

// Grids have `digit-font`, and labels the font around them.
#let draw((width, height, groups), digit-font: none, zoom: 1) = box(
  width: width * zoom * 1pt,
  height: height * zoom * 1pt,
  {
    set align(top + left)
    set par(justify: false)
    set text(top-edge: "baseline", bottom-edge: "baseline")
    for (shapes, texts, x, y, scale) in groups {
      set text(font: digit-font) if digit-font != none and shapes != ()
      let unit = scale * zoom * 1pt
      place(dx: x * zoom * 1pt, dy: y * zoom * 1pt, {
        for shape in shapes { draw-shape(shape, unit) }
        for words in texts { draw-text(words, unit) }
      })
    }
  },
)
