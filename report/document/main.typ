#import "parts/all.typ": *

#let title = tr[Solving Futoshiki by constraint satisfaction][Résolution du Futoshiki par~satisfaction~de~contraintes]
#let author = sys.inputs.author
#let (year, month, day) = method.date.split("-").map(int)
#let date = datetime(year: year, month: month, day: day)

#set document(title: title, author: if author == "" { () } else { author }, date: date)
#set page(paper: "a4", margin: (x: 2.25cm, top: 2.2cm, bottom: 2.4cm), numbering: "1")
#set text(font: "Libertinus Serif", size: 10.5pt, lang: lang)
#set par(justify: true, leading: 0.6em, spacing: 0.95em)
#set heading(numbering: "1.1")
#set list(indent: 0.5em, spacing: 0.8em)
#set terms(indent: 0.5em, separator: tr(": ", "\u{a0}: "))
#set figure(gap: 7pt)
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading: set par(justify: false)
#show heading.where(level: 1): set text(size: 15pt)
#show heading.where(level: 2): set text(size: 12pt)
#show raw: set text(hyphenate: false)
#show raw.where(block: false): box
#show raw.where(block: true): block.with(width: 100%, fill: luma(244), inset: 7pt, breakable: false)
#show math.equation.where(block: false): box
#show regex("n-a(ires?|ry)"): box
// The text font draws these too small to tell apart.
#show regex("[÷×≈≥]"): set text(font: "New Computer Modern Math")
#show table: set par(justify: false)
#show table: set text(hyphenate: false)
#show figure: set block(spacing: 1.4em)
#show figure.where(kind: image): set figure(supplement: [Figure])
#show figure.where(kind: table): set block(breakable: true) if easy.sizes.len() > 12
#show figure.where(kind: table): set figure.caption(position: top)
#show figure.where(kind: "algorithm"): set figure.caption(position: top)
#show figure.caption: caption => block(width: 100%, sticky: caption.position == top, {
  set text(size: 9.3pt)
  set align(left)
  [*#caption.supplement #context caption.counter.display(caption.numbering).* #caption.body]
})

#show regex(" [;:?!]"): found => "\u{a0}" + found.text.last()
// In French, "la figure 2" takes no capital.
#set ref(supplement: target => {
  if target.func() == heading { tr("Section", "section") } else if target.kind == table {
    tr("Table", "tableau")
  } else if target.kind == image { tr("Figure", "figure") } else { tr("Algorithm", "algorithme") }
})

#v(1.5cm)
#align(center, {
  set par(justify: false)
  text(size: 19pt, weight: "bold", title)
  parbreak()
  text(size: 12.5pt, tr[
    Backtrack, Forward-Checking, heuristics and filtering rules, compared by experiment
  ][
    Étude expérimentale de Backtrack et de Forward-Checking, de leurs heuristiques et de leurs
    améliorations
  ])
  parbreak()
  if author != "" [#author · ]
  let months = tr(
    "January February March April May June July August September October November December",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
  )
  [#day#if day == 1 { tr(none, super[er]) } #months.split().at(month - 1) #year]
})

#v(1cm)
#include "sections/summary.typ"
// Additions lengthen the summary, and what then spills over should not have a page to itself.
#let front-break = if own-ideas == () { pagebreak(weak: true) }
#front-break
#{
  show outline.entry.where(level: 1): set block(above: 1.2em)
  show outline.entry.where(level: 1): set text(weight: "bold")
  outline(depth: 2)
}
#front-break
#include "sections/manual.typ"
#include "sections/algorithms.typ"
#include "sections/method.typ"
#include "sections/backtrack.typ"
#include "sections/models.typ"
#include "sections/heuristics.typ"
#include "sections/rules.typ"
#include "sections/improvements.typ"
#include "sections/scaling.typ"
#include "sections/conclusion.typ"
#if supplied { include "sections/grids.typ" }
