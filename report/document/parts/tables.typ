// Tables of results, and the figures.
#import "claims.typ": *

#let titles = (
  seconds: tr[Time][Temps],
  nodes: tr[Nodes][Nœuds],
  checks: tr[Checks][Tests],
  comparisons: tr[Comparisons][Comparaisons],
)

// Ruled above, below and under the header. `header` fills `depth` rows.
#let ruled(header, rows, depth: 1, ..options) = table(
  stroke: none,
  fill: (_, y) => if y >= depth and calc.odd(y - depth) { luma(245) },
  inset: (x: 5pt, y: 3.4pt),
  ..options,
  table.header(table.hline(stroke: 0.8pt), ..header, table.hline(stroke: 0.4pt)),
  ..rows.flatten(),
  table.hline(stroke: 0.8pt),
)

#let prose-table(columns, header, breakable: false, ..cells) = block(breakable: breakable, width: 100%, {
  set text(size: 9.5pt)
  set par(justify: false)
  ruled(header.map(strong), cells.pos(), columns: columns, align: left)
})

#let results(caption, header, rows, depth: 2, labels: 1, narrow: 0) = {
  let columns = rows.first().len()
  let content = ruled(
    header,
    rows,
    depth: depth,
    columns: (auto,) * labels + (32pt,) * narrow + (1fr,) * (columns - labels - narrow),
    align: (x, y) => (if y < depth { bottom } else { top }) + if x < labels { left } else { right },
    inset: (x: 3pt, y: 3.4pt),
  )
  figure(block(text(size: 8.8pt, number-width: "tabular", content)), caption: caption, kind: table)
}

#let tall(title) = table.cell(rowspan: 2, strong(title))
#let over(columns, title) = table.cell(
  colspan: columns,
  align: center,
  inset: (left: 9pt, right: 2pt, bottom: 2pt),
  block(width: 100%, stroke: (bottom: 0.3pt), inset: (bottom: 3pt), strong(title)),
)

#let median-of(summary, setting, measure) = if setting == "fast" and measure != "seconds" [–] else {
  amount(summary.at(setting).measures.at(measure).median, measure)
}

#let reach(study, setting) = {
  let share = study.settings.at(setting).reach
  if share == none [–] else { percent(share) }
}

// Medians for each size. `settings` maps two settings to short names.
#let by-size(caption, study, settings, measures: three) = results(
  caption,
  (
    tall(tr[Size][Taille]),
    over(2, tr[Finished][Résolues]),
    ..measures.map(measure => over(2, titles.at(measure))),
    ..settings.values() * (1 + measures.len()),
  ),
  study.groups.map(group => (
    square(group.at),
    ..settings.keys().map(setting => [#group.settings.at(setting).finished/#group.grids]),
    ..for measure in measures {
      settings.keys().map(setting => median-of(group.settings, setting, measure))
    },
  )),
  narrow: if measures.len() > 3 { 2 } else { 0 },
)

// Times tie when they are within the margin, so they are never called equal.
#let ratio(comparison, measure) = {
  let difference = comparison.measures.at(measure)
  let (verdict, exact, finding) = difference
  if finding == "apart" { return [Python] }
  if verdict == "unknown" { return [?] }
  box({
    if verdict == "same" { if measure != "seconds" and identical(comparison, measure) { $=$ } else [≈] } else {
      if verdict == "less" [÷] else [×]
      "\u{202f}" + factor(difference.factor, down: not exact)
      if not exact [+]
    }
    (doubtful: dagger, mixed: super(typographic: false)[‡]).at(finding, default: none)
  })
}

#let score(difference) = if difference.finding == "apart" [–] else [#difference.wins:#difference.losses]

// Each row is a name and a comparison.
#let paired(caption, study, rows, measures: three) = {
  let scores = measures.len() < 4
  let cells((name, comparison)) = (
    name,
    number(study.settings.at(comparison.setting).finished),
    number(comparison.open),
    ..for measure in measures {
      (ratio(comparison, measure), ..if scores { (score(comparison.measures.at(measure)),) })
    },
  )
  let lead = ([], tr[Finished][Résolues], tr[Open][Exclues])
  let header = if scores {
    lead.map(tall) + measures.map(measure => over(2, titles.at(measure)))
    (tr[ratio][rapport], [score]) * measures.len()
  } else { (..lead, ..measures.map(measure => titles.at(measure))).map(strong) }
  results(caption, header, rows.map(cells), depth: if scores { 2 } else { 1 })
}

// Medians and quartiles over a whole suite.
#let overall(caption, study, settings, names) = results(
  caption,
  (
    tall[],
    tall(tr[Finished][Résolues]),
    over(3, titles.seconds),
    tall(titles.nodes),
    tall(titles.checks),
    [Q1],
    tr[median][médiane],
    [Q3],
  ),
  settings.map(setting => {
    let summary = study.settings.at(setting)
    let (lower, median, upper) = summary.measures.seconds
    (
      names(setting),
      number(summary.finished),
      ..(lower, median, upper).map(each => {
        amount(each, "seconds") + if facts.options.at(setting).python [\*]
      }),
      ..("nodes", "checks").map(measure => median-of(study.settings, setting, measure)),
    )
  }),
)

// "Tables 6 to 8".
#let ref-span(plural, first, last) = [#ref(first, supplement: plural) #tr[to][à]~#ref(last, supplement: none)]

// A paragraph that stays on the page of what it announces.
#let lead-in(english, french) = block(sticky: true, width: 100%, tr(english, french))

#let picture(name, ..options) = image(bytes(figures.at(name)), format: "svg", ..options)
#let plot(name, caption) = figure(picture(name, width: 100%), caption: caption)

// How captions name the grids of a suite.
#let suite(name) = {
  let total = facts.studies.at(name).grids
  if supplied and total == 1 { return tr[the supplied grid][la grille fournie] }
  let kind = if supplied { tr[supplied][fournies] } else {
    (easy: tr[easy][faciles], graded: tr[graded][de tous niveaux], hard: tr[hard][difficiles]).at(name)
  }
  tr[the #number(total) #kind grids][les #number(total) grilles #kind]
}
