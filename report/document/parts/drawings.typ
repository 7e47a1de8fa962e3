// Pseudocode, and the pictures of the rules.
#import "data.typ": tr

// `code` is raw text of our own. Each line is markup, with an optional remark after `//`.
#let steps(code) = {
  let cells = for (index, line) in code.text.split("\n").enumerate() {
    let (step, ..remark) = line.split("//")
    let depth = (step.len() - step.trim(at: start).len()) / 2
    (
      text(size: 7.5pt, fill: luma(90), str(index + 1)),
      pad(left: depth * 1.2em, {
        eval(step.trim(), mode: "markup")
        for each in remark { h(1fr) + box(text(8.5pt, emph[▹ #eval(each, mode: "markup")])) }
      }),
    )
  }
  set text(size: 9.8pt)
  set par(justify: false)
  block(width: 100%, stroke: (y: 0.6pt), inset: (y: 6pt), grid(
    columns: (auto, 1fr),
    align: (right + horizon, left + horizon),
    gutter: 6pt,
    ..cells,
  ))
}

#let algorithm(caption, code) = {
  figure(kind: "algorithm", supplement: tr[Algorithm][Algorithme], caption: caption, steps(code))
}

#let candidates(cell) = {
  let (kept, ..lost) = cell.trim("*").split("-")
  let digit(value) = if value in kept { strong(value) } else if lost != () and value in lost.first() {
    let stroke = line(start: (-1pt, 6.8pt), end: (6pt, 0pt), stroke: 0.55pt + rgb("#c03000"))
    box(place(top + left, stroke) + text(fill: luma(70), value))
  }
  let shown = "12345".clusters().map(digit).filter(each => each != none)
  box(
    width: 32pt,
    height: 29pt,
    stroke: if cell.starts-with("*") { 1.3pt } else { 0.4pt },
    fill: if cell.starts-with("*") { luma(228) },
    align(center + horizon, stack(
      spacing: 4.5pt,
      ..shown.chunks(3).map(row => stack(dir: ltr, spacing: 3.5pt, ..row)),
    )),
  )
}

#let rule-picture(name) = {
  let (rows, signs) = json(bytes(sys.inputs.examples)).at(name)
  set text(size: 10pt)
  let cells = for row in rows {
    for (column, cell) in row.split().enumerate() {
      (candidates(cell), text(font: "New Computer Modern Math", signs.at(column, default: "")))
    }
  }
  grid(columns: ((32pt, 10pt) * 5).slice(0, -1) + (0pt,), row-gutter: 5pt, align: center + horizon, ..cells)
}

#let rule(name, argument, code) = block(breakable: false, above: 1.6em, {
  grid(
    columns: (1fr, auto),
    gutter: 16pt,
    align: (left, horizon),
    [#strong(raw(name)). #argument], rule-picture(name),
  )
  steps(code)
})
