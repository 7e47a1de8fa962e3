#import "../parts/all.typ": *

#let rule-name(setting) = raw(setting.slice(1))
#let added = rules.map(name => pair(graded, "+" + name, "dom/deg"))
#let removed = rules.map(name => pair(hard, "-" + name, "all-rules"))
#let complete = pair(graded, "all-rules", "dom/deg")
#let named(comparisons, measure: none) = listing(comparisons.map(each => box({
  rule-name(each.setting)
  if measure != none { doubt(each.measures.at(measure)) }
})))

== #tr[Each rule added alone][Chaque règle ajoutée seule]

#tr[
  The heuristic stays `dom/deg`, and one rule is added to the baseline (@added, @added-ratios).
][
  L'heuristique reste `dom/deg`, et une seule règle est ajoutée à la référence (@added, @added-ratios).
]
#sorted-by-verdict(added, "nodes", rule-name)
#sorted-by-verdict(added, "seconds", rule-name)
#tr[With all seven rules, the search #claims(complete).][Avec les sept règles, le solveur #claims(complete).]

#paired(
  tr[Each rule added alone, then all of them, against the baseline.][Chaque règle ajoutée seule, puis toutes ensemble, face à la référence.],
  graded,
  (..added.map(each => ([\+ #rule-name(each.setting)], each)), (tr[all rules][toutes les règles], complete)),
) <added>

#plot("added", tr[
  Cost with one rule over the cost with none. Marks are as in @orders-ratios.
][
  Coût avec une règle, rapporté au coût sans aucune. Les marques sont celles de la @orders-ratios.
]) <added-ratios>

#let merits = (
  givens: tr[The givens then prune from the start, whenever the search reaches them.][Les valeurs données filtrent alors dès le départ, quel que soit le moment où la recherche les atteint.],
  naked-singles: tr[Each forced cell can force others, and the rule follows that cascade without a node.][Chaque case forcée peut en forcer d'autres, et la règle suit cette cascade sans aucun nœud.],
  chains: tr[Plain Forward-Checking ignores a sign until one of its cells has a value; this rule uses every sign from the start, and again whenever a bound moves.][Le Forward-Checking simple ignore un signe tant qu'aucune de ses cases n'a de valeur ; cette règle utilise chaque signe dès le départ, puis chaque fois qu'une borne bouge.],
  hidden-singles: tr[That a line must hold every value is a fact that no single $!=$ states.][Qu'une rangée doive contenir toutes les valeurs, aucun $!=$ ne le dit à lui seul.],
  peaks: tr[It joins the signs to the differences of a line, which the other rules take apart.][Elle combine les signes et les différences d'une rangée, que les autres règles prennent séparément.],
  hall-sets: tr[It draws every conclusion that one line allows, without its signs.][Elle tire toutes les conclusions que permet une rangée, signes mis à part.],
  fish: tr[It is the only rule that reasons on several lines at once.][C'est la seule règle qui raisonne sur plusieurs rangées à la fois.],
)
#let strongest = extreme(added, "nodes", "less")
#let costly = added.filter(each => verdict(each, "nodes") == "less" and verdict(each, "seconds") == "more")

#tr[*Interpretation.*][*Interprétation.*]
#if strongest == none {
  tr[No rule is shown to shrink the tree by itself on these grids.][Sur ces grilles, rien ne montre qu'une règle réduise l'arbre à elle seule.]
} else {
  tr[
    The largest gain measured is that of #rule-name(strongest.setting), with which the search
    #claim(strongest, "nodes").
  ][
    Le plus grand gain mesuré est celui de #rule-name(strongest.setting), avec laquelle le solveur
    #claim(strongest, "nodes").
  ]
  merits.at(strongest.setting.slice(1))
}
#explain(pair(graded, "+givens", "dom/deg"), "nodes", same: tr[
  `givens` adds little, because `dom/deg` already takes cells with one candidate early.
][
  `givens` apporte peu, car `dom/deg` prend déjà tôt les cases à un seul candidat.
])
#if costly != () {
  tr[
    With #named(costly, measure: "seconds"), nodes fall but time rises: revising at every node costs more than it saves.
  ][
    Avec #named(costly, measure: "seconds"), les nœuds diminuent mais le temps augmente : réviser à chaque nœud coûte plus que
    cela ne rapporte.
  ]
}
#if strongest != none {
  let beyond = pair(graded, "all-rules", strongest.setting)
  tr[
    Against #rule-name(strongest.setting) alone, the search with all the rules #claim(beyond, "nodes").
  ][
    Face à #rule-name(strongest.setting) seule, le solveur muni de toutes les règles #claim(beyond, "nodes").
  ]
  explain(beyond, "nodes", less: tr[
    The rules feed each other: what one removes gives the next something to work on.
  ][
    Les règles se nourrissent entre elles : ce que l'une retire donne prise à la suivante.
  ])
}

== #tr[Each rule removed alone][Chaque règle retirée seule]

#tr[
  The converse experiment starts from all seven rules, still with `dom/deg`, and drops one (@removed,
  @removed-ratios). It runs on #suite("hard")#if not supplied [, which leave the rules real search to do].
  With all the rules, the search finishes #finishes(hard, "all-rules"). A cost that rises shows that the
  rule was useful.
][
  L'expérience inverse part des sept règles, toujours avec `dom/deg`, et en retire une (@removed,
  @removed-ratios). Elle porte sur #suite("hard")#if not supplied [, où les règles laissent une vraie recherche].
  Avec toutes les règles, le solveur termine #finishes(hard, "all-rules"). Un coût qui augmente montre que
  la règle était utile.
]

#paired(
  tr[Each rule removed alone, against all the rules.][Chaque règle retirée seule, face à l'ensemble des règles.],
  hard,
  removed.map(each => ([#tr[without][sans] #rule-name(each.setting)], each)),
) <removed>

#plot("removed", tr[
  Cost without one rule over the cost with all. Marks are as in @orders-ratios.
][
  Coût sans une règle, rapporté au coût avec toutes. Les marques sont celles de la @orders-ratios.
]) <removed-ratios>

#let needed = extreme(removed, "nodes", "more")
#let whose(measure, kind) = removed.filter(each => verdict(each, measure) == kind)
#let others = whose("nodes", "more").filter(each => each != needed)
#let shortcuts = whose("nodes", "same").filter(each => verdict(each, "seconds") == "more")

#tr[*Interpretation.*][*Interprétation.*]
#if needed == none {
  tr[No single rule is shown to be needed on these grids.][Sur ces grilles, rien ne montre qu'une règle soit indispensable.]
} else {
  tr[
    The rule that is missed most is #rule-name(needed.setting): without it, the search #claims(needed).
  ][
    La règle qui manque le plus est #rule-name(needed.setting) : sans elle, le solveur #claims(needed).
  ]
  if strongest == none or strongest.setting.slice(1) != needed.setting.slice(1) {
    merits.at(needed.setting.slice(1))
  }
}
#if others != () {
  tr[
    The tree also grows without #named(others, measure: "nodes"): some deductions are then beyond the remaining rules.
  ][
    L'arbre grandit aussi sans #named(others, measure: "nodes") : certaines déductions échappent alors aux
    règles restantes.
  ]
}
#if whose("nodes", "same") != () {
  tr[
    For #named(whose("nodes", "same")), removal leaves the median tree as it was: the other rules make the
    same deductions, or the pattern is rare.
  ][
    Pour #named(whose("nodes", "same")), le retrait laisse l'arbre médian tel quel : les autres règles font
    les mêmes déductions, ou le motif est rare.
  ]
}
#if shortcuts != () {
  tr[
    Time still rises without #named(shortcuts, measure: "seconds"), as dearer rules must then do the work.
  ][
    Le temps augmente pourtant sans #named(shortcuts, measure: "seconds"), car des règles plus chères font alors le travail.
  ]
}
#if whose("seconds", "less") != () {
  tr[
    Time falls without #named(whose("seconds", "less"), measure: "seconds"): on these grids, the revisions cost more than they save.
  ][
    Le temps baisse sans #named(whose("seconds", "less"), measure: "seconds") : sur ces grilles, les révisions coûtent plus
    qu'elles ne rapportent.
  ]
}
