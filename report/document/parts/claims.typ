// Puts the findings of report/analysis/comparing.py into words.
#import "data.typ": *
#import "numbers.typ": *

#let three = ("seconds", "nodes", "checks")
#let four = (..three, "comparisons")
#let dagger = super(typographic: false)[†]
#let nouns = (
  seconds: tr("time", "temps"),
  nodes: tr("nodes", "nœuds"),
  checks: tr("checks", "tests"),
  comparisons: tr("comparisons", "comparaisons"),
)

#let finding(comparison, measure) = comparison.measures.at(measure).finding
#let identical(comparison, measure) = {
  let difference = comparison.measures.at(measure)
  difference.verdict == "same" and difference.wins + difference.losses == 0
}

// A claim is a verb and the rest, so that a list of claims need not repeat the verb.
#let phrase(comparison, measure) = {
  let (verdict, exact, finding, factor: times) = comparison.measures.at(measure)
  let noun = nouns.at(measure)
  if finding == "unknown" { return (tr("cannot be ranked", "ne peut pas être départagé"), tr[on #noun][en #noun]) }
  if finding == "mixed" {
    return (tr("shows no consistent difference", "ne se distingue pas nettement"), tr[in #noun][en #noun])
  }
  let by = if not exact { tr("at least ", "au moins ") } + factor(times, down: not exact)

  // The verb when sure, the verb when in doubt, and the rest.
  let (sure, unsure, rest) = if measure == "seconds" {
    (
      less: tr(("is", "seems", [#by~times faster]), ("va", "semble aller", [#by~fois plus vite])),
      more: tr(("is", "seems", [#by~times slower]), ("met", "semble mettre", [#by~fois plus de temps])),
      same: tr(("takes", "seems to take", [about the same time]), ("met", "semble mettre", [à peu près le même temps])),
    ).at(verdict)
  } else if lang == "fr" and verdict == "less" and not exact {
    // "Au moins 3 fois moins" is not French.
    ("divise", "semble diviser", [le nombre de #noun par #by])
  } else {
    if measure == "nodes" { tr(("visits", "seems to visit"), ("explore", "semble explorer")) } else {
      tr(("makes", "seems to make"), ("effectue", "semble effectuer"))
    }
    ((
      less: tr[#by~times fewer #noun][#by~fois moins de #noun],
      more: tr[#by~times more #noun][#by~fois plus de #noun],
      same: if identical(comparison, measure) { tr[the same number of #noun][autant de #noun] } else {
        tr[about as many #noun][à peu près autant de #noun]
      },
    ).at(verdict),)
  }
  if finding == "doubtful" { (unsure, rest + dagger) } else { (sure, rest) }
}

// What follows the name of the setting, in "Against the base, the setting ...".
#let claims(comparison, measures: three) = if comparison.open == comparison.grids {
  tr[cannot be ranked, since no grid is finished within the limits][ne peut pas être départagé, faute de grille résolue dans les temps]
} else {
  let clauses = ()
  for measure in measures.filter(measure => finding(comparison, measure) != "apart") {
    let (verb, rest) = phrase(comparison, measure)
    if clauses != () and clauses.last().verb == verb { clauses.last().rests.push(rest) } else {
      clauses.push((verb: verb, rests: (rest,)))
    }
  }
  let last = if clauses.last().rests.len() > 1 { tr(", and ", ", et ") } else { tr(" and ", " et ") }
  clauses.map(clause => [#clause.verb #listing(clause.rests)]).join(", ", last: last)
}

#let claim(comparison, measure) = claims(comparison, measures: (measure,))

// An explanation is given only for a result that holds: pass `less`, `more` or `same`.
#let explain(comparison, measure, less: none, more: none, same: none) = {
  (less: less, more: more, same: same).at(finding(comparison, measure), default: none)
}

// The sizes at which a table of medians goes against what has just been claimed.
#let exceptions(comparison, measures: three) = {
  let clauses = for measure in measures {
    let sizes = comparison.measures.at(measure).contrary.map(square)
    if sizes != () and finding(comparison, measure) in ("less", "more") {
      (tr[in #nouns.at(measure) at #listing(sizes)][pour le #if measure != "seconds" [nombre de ]#nouns.at(measure) en #listing(sizes)],)
    }
  }
  if clauses != none {
    tr[The medians go the other way #listing(clauses).][La tendance s'inverse toutefois #listing(clauses).]
  }
}

#let finished(study, setting) = number(study.settings.at(setting).finished)
#let finishes(study, setting) = tr[#finished(study, setting) of #grids(study.grids)][#grids(study.settings.at(setting).finished) sur #number(study.grids)]

// The cost of a node, for two settings that visited any.
#let node-costs(study, first, second, names: raw) = {
  let rates = (first, second).map(setting => study.settings.at(setting).per_node)
  if none in rates { return }
  let (a, b) = rates
  tr[
    Set-up included, a node costs #duration(a.seconds) and #rounded(a.checks) checks in #names(first),
    against #duration(b.seconds) and #rounded(b.checks) in #names(second).
  ][
    En comptant l'initialisation, un nœud coûte #duration(a.seconds) et #rounded(a.checks) tests avec
    #names(first), contre #duration(b.seconds) et #rounded(b.checks) tests avec #names(second).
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
    if ratio == 1 { tr[the same][inchangé] } else if ratio < 1 { tr[divided by #factor(1 / ratio)][divisé par #factor(1 / ratio)] } else {
      tr[multiplied by #factor(ratio)][multiplié par #factor(ratio)]
    }
    tr[ at #square(size)][ en #square(size)]
  })
  tr[The median number of nodes is #first, and #last.][Le nombre médian de nœuds est #first et #last.]
}

// Holds the runs against a theorem: that a setting never visits more nodes, or exactly as many.
// Each case is a comparison and the words that tell it from the others, and has its own count.
#let theorem(..cases, equal: false) = {
  let tally(count) = {
    let counts = cases.pos().map(((comparison, words)) => (count(comparison.measures.nodes), words))
    listing(counts.filter(((total, _)) => total > 0).map(((total, words)) => grids(total) + words))
  }
  let against = tally(nodes => nodes.losses + if equal { nodes.wins } else { 0 })
  let known = tally(nodes => nodes.wins + nodes.ties + nodes.losses)
  if against != none {
    strong(tr[
      The results contradict this on #against: the program or the results are at fault.
    ][
      Or les mesures contredisent cette propriété sur #against : il y a une erreur dans le programme ou dans
      les résultats.
    ])
  } else if known != none {
    tr[
      This could be checked on #known, with no exception.
    ][
      Nous avons pu le vérifier sur #known, sans aucune exception.
    ]
  }
}

// One sentence that sorts settings by their finding on a measure. It leaves out times in Python.
#let sorted-by-finding(comparisons, measure, names) = {
  let leads = (
    (("less",), tr[lower with][diminue avec]),
    (("same",), tr[about the same with][reste à peu près le même avec]),
    (("more",), tr[higher with][augmente avec]),
    (("doubtful", "mixed"), tr[not shown to differ with][ne varie pas de façon probante avec]),
    (("unknown",), tr[left open by the time limit for][n'a pas pu être comparé, à cause de la limite de temps, pour]),
  )
  let clauses = for (kinds, lead) in leads {
    let chosen = comparisons.filter(each => finding(each, measure) in kinds)
    if chosen != () { ([#lead #listing(chosen.map(each => names(each.setting)))],) }
  }
  if clauses == none { return }
  (seconds: tr[The time is][Le temps], nodes: tr[The number of nodes is][Le nombre de nœuds]).at(measure)
  [ #clauses.join(tr("; ", " ; il ")).]
}

// The comparison with the greatest median gain ("less") or loss ("more"), if any holds.
#let extreme(comparisons, measure, kind) = {
  let chosen = comparisons.filter(each => finding(each, measure) == kind)
  chosen.sorted(key: each => -each.measures.at(measure).factor).at(0, default: none)
}

// The first of the ranking, unless none finishes a grid.
#let best(study, settings) = {
  let first = ranked(study, settings).first()
  if study.settings.at(first).finished > 0 { first }
}
