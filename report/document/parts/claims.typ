// Puts the verdicts of report/analysis/comparing.py into words.
#import "data.typ": *
#import "numbers.typ": *

#let three = ("seconds", "nodes", "checks")
#let four = (..three, "comparisons")
#let doubt(difference) = if not difference.significant { super(typographic: false)[†] }

#let claim(comparison, measure) = {
  let difference = comparison.measures.at(measure)
  let (verdict, exact) = difference
  let by = if not exact { tr("at least ", "au moins ") } + factor(difference.factor, down: not exact)
  let times = by + tr("\u{a0}times", "\u{a0}fois")
  if measure == "seconds" {
    return (
      less: tr[is #times faster][est #times plus rapide] + doubt(difference),
      more: tr[is #times slower][est #times plus lent] + doubt(difference),
      same: tr[takes about the same time][prend à peu près le même temps],
      unknown: tr[cannot be ranked on time][ne peut être classé en temps],
    ).at(verdict)
  }
  let (verb, noun) = (
    nodes: tr(("visits", "nodes"), ("visite", "nœuds")),
    checks: tr(("makes", "checks"), ("fait", "tests")),
    comparisons: tr(("makes", "comparisons"), ("fait", "comparaisons")),
  ).at(measure)
  (
    less: tr[#verb #times fewer #noun][divise le nombre de #noun par #by] + doubt(difference),
    more: tr[#verb #times more #noun][multiplie le nombre de #noun par #by] + doubt(difference),
    same: if difference.wins + difference.losses == 0 {
      tr[#verb the same number of #noun][#verb le même nombre de #noun]
    } else { tr[#verb about as many #noun][#verb à peu près autant de #noun] },
    unknown: tr[cannot be ranked on #noun][ne peut être classé en #noun],
  ).at(verdict)
}

// What follows the name of the setting, in "Against the base, the setting ...".
#let claims(comparison, measures: three) = if comparison.open == comparison.grids {
  tr[cannot be ranked, since neither finishes a grid][ne peut être classé, car aucun des deux ne termine de grille]
} else { listing(measures.map(measure => claim(comparison, measure))) }

#let verdict(comparison, measure) = comparison.measures.at(measure).verdict

// An explanation is given only for what was seen: pass `less`, `more`, `same` or `unknown`.
#let explain(comparison, measure, ..cases) = cases.named().at(verdict(comparison, measure), default: none)

#let finishes(study, setting) = {
  let done = number(study.settings.at(setting).finished)
  tr[#done of #grids(study.grids)][#grids(study.settings.at(setting).finished) sur #number(study.grids)]
}

// The cost of a node, for those of two settings that visited any.
#let node-costs(study, first, second, names: raw) = {
  let rates = (first, second).map(setting => study.settings.at(setting).per_node)
  if none in rates { return }
  let (a, b) = rates
  tr[
    Set-up included, a node costs #duration(a.seconds) and #rounded(a.checks) checks in #names(first),
    against #duration(b.seconds) and #rounded(b.checks) in #names(second).
  ][
    Préparation comprise, un nœud coûte #duration(a.seconds) et #rounded(a.checks) tests à #names(first),
    contre #duration(b.seconds) et #rounded(b.checks) à #names(second).
  ]
}

// How the ratio of two medians of nodes moves over the sizes where neither is a mere bound.
#let trend(study, setting, base) = {
  let known = for group in study.groups {
    let (own, other) = (setting, base).map(name => group.settings.at(name).measures.nodes.median)
    if own.exact and other.exact { ((group.at, calc.max(own.value, 1) / calc.max(other.value, 1)),) }
  }
  if known == none or known.len() < 2 { return }
  let (first, last) = (known.first(), known.last()).map(((size, ratio)) => {
    if ratio == 1 { tr[the same][le même] } else if ratio < 1 { tr[divided by #factor(1 / ratio)][divisé par #factor(1 / ratio)] } else {
      tr[multiplied by #factor(ratio)][multiplié par #factor(ratio)]
    }
    tr[ at #square(size)][ en #square(size)]
  })
  tr[The median number of nodes is #first, and #last.][Le nombre médian de nœuds est #first, et #last.]
}

// Holds the runs against a theorem: that the setting never visits more nodes, or exactly as many.
#let theorem(comparison, equal: false) = {
  let nodes = comparison.measures.nodes
  let against = nodes.losses + if equal { nodes.wins } else { 0 }
  let known = nodes.wins + nodes.ties + nodes.losses
  if against > 0 {
    strong(tr[
      The results contradict this on #grids(against): the program or the results are at fault.
    ][
      Les résultats le contredisent sur #grids(against) : le programme ou les résultats sont en faute.
    ])
  } else if known > 0 {
    tr[
      This could be checked on #grids(known), with no exception.
    ][
      On a pu le contrôler sur #grids(known), sans trouver d'exception.
    ]
  }
}

// One sentence that sorts settings by their verdict on a measure.
#let sorted-by-verdict(comparisons, measure, names) = {
  let leads = (
    less: tr[lower with][baisse avec],
    same: tr[about the same with][ne change guère avec],
    more: tr[higher with][augmente avec],
    unknown: tr[left open by the time limit for][reste indécis, faute de temps, pour],
  )
  let clauses = for (kind, lead) in leads {
    let chosen = comparisons.filter(each => verdict(each, measure) == kind)
    let named = chosen.map(each => box({
      names(each.setting)
      if kind in ("less", "more") { doubt(each.measures.at(measure)) }
    }))
    if chosen != () { ([#lead #listing(named)],) }
  }
  (
    seconds: tr[The time is][Le temps],
    nodes: tr[The number of nodes is][Le nombre de nœuds],
    checks: tr[The number of checks is][Le nombre de tests],
  ).at(measure)
  [ #clauses.join(tr("; ", " ; ")).]
}

// The comparison with the greatest median gain ("less") or loss ("more"), if any has one.
#let extreme(comparisons, measure, kind) = {
  let chosen = comparisons.filter(each => verdict(each, measure) == kind)
  chosen.sorted(key: each => -each.measures.at(measure).factor).at(0, default: none)
}

// The first of the ranking, unless none finishes a grid.
#let best(study, settings) = {
  let first = ranked(study, settings).first()
  if study.settings.at(first).finished > 0 { first }
}
