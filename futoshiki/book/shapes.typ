// Draws the data of pictures/shapes.py. An SVG would do it in three inks, where a press wants one.

#let grey(code) = if code != none { luma(rgb(code).components().first()) }

// In a text, a name between two of these marks stands for the page of that anchor.
#let page-mark = "\u{fffc}"
#let with-pages(words) = for (index, part) in words.split(page-mark).enumerate() {
  if calc.even(index) { part } else { str(locate(label(part)).page()) }
}

#let draw-shape((paths, closed, fill, stroke, thickness), unit) = place(curve(
  fill: grey(fill),
  stroke: if stroke != none {
    let round = if closed { (:) } else { (cap: "round", join: "round") }
    (paint: grey(stroke), thickness: thickness * unit, ..round)
  },
  ..for path in paths {
    let points = path.map(((x, y)) => (x * unit, y * unit))
    (curve.move(points.first()), ..points.slice(1).map(curve.line))
    if closed { (curve.close(mode: "straight"),) }
  },
))

#let styled(size, colour, bold) = text.with(
  size: size, fill: grey(colour), weight: if bold { "bold" } else { "regular" },
)

#let draw-label((words, x, y, size, colour, bold, anchor, room), unit) = context {
  let set-at(size) = styled(size, colour, bold)(with-pages(words))
  let width = measure(set-at(size * unit)).width
  let shrink = if room == none { 1 } else { calc.min(1, room * unit / width) }
  let share = (start: 0, middle: 0.5, end: 1).at(anchor)
  let line = box(width: 2 * width, set-at(shrink * size * unit))
  place(dx: x * unit - share * shrink * width, dy: y * unit, line)
}

// A book has tens of thousands of digits. Theirs is a font of one width, which needs no measuring.
#let digit-width = 0.602
#let draw-digits(texts, unit) = {
  set text(font: "DejaVu Sans Mono")
  for (digits, x, y, size, colour, bold, ..) in texts {
    let left = x - digits.len() * digit-width * size / 2
    place(dx: left * unit, dy: y * unit, styled(size * unit, colour, bold)(digits))
  }
}

#let draw((width, height, groups), zoom: 1) = box(
  width: width * zoom * 1pt,
  height: height * zoom * 1pt,
  {
    set align(top + left)
    set text(top-edge: "baseline", bottom-edge: "baseline")
    for (shapes, texts, x, y, scale) in groups {
      let unit = scale * zoom * 1pt
      place(dx: x * zoom * 1pt, dy: y * zoom * 1pt, {
        for shape in shapes { draw-shape(shape, unit) }
        let is-grid = shapes != ()
        if is-grid { draw-digits(texts, unit) } else { for each in texts { draw-label(each, unit) } }
      })
    }
  },
)
