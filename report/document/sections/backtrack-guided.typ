#import "../parts/all.typ": *

== #tr[With the heuristics][Avec les heuristiques]

#let backtracks = heuristics.map(each => each.backtrack)
#let against-lex = backtracks.filter(each => each != "bt-binary").map(each => pair(easy, each, "bt-binary"))
#let duels = heuristics.map(each => pair(easy, each.forward, each.backtrack))
#let first = best(easy, backtracks)

#tr[
  A poor order may be unfair to Backtrack, so both binary algorithms also run with each heuristic of
  @heuristics (@guided-table, @guided-solved). Of a stopped run we also give the _reach_: the most cells that it
  assigned with no dead end, as a share of the grid.
][
  L'ordre lexicographique pourrait désavantager BT. Nous exécutons donc aussi les deux algorithmes binaires avec
  chacune des heuristiques de la @heuristics (@guided-table, @guided-solved). Pour les exécutions interrompues,
  nous indiquons l'_avancement_, c'est-à-dire la taille de la plus grande affectation consistante atteinte, en
  pourcentage du nombre de cases.
]

#results(
  tr[
    Backtrack and Forward-Checking under each heuristic, on #suite("easy"). The reach is the median over the
    stopped runs.
  ][
    BT et FC avec chaque heuristique, sur #suite("easy"). L'avancement est la médiane sur les exécutions
    interrompues.
  ],
  (
    tall[],
    over(2, tr[Finished][Résolues]),
    over(2, tr[Reach if stopped][Avancement]),
    over(3, tr[FC against BT][FC par rapport à BT]),
    ..([BT], [FC]) * 2,
    ..three.map(measure => titles.at(measure)),
  ),
  duels.map(duel => (
    order-name(duel.setting),
    ..(duel.base, duel.setting).map(setting => finished(easy, setting)),
    ..(duel.base, duel.setting).map(setting => reach(easy, setting)),
    ..three.map(measure => ratio(duel, measure)),
  )),
) <guided-table>

#plot("guided", tr[
  Share of grids finished within a given time, with `lex` and with the other heuristic that suits Backtrack best.
][
  Proportion de grilles résolues en fonction du temps, avec `lex` et avec celle des autres heuristiques qui
  réussit le mieux à BT.
]) <guided-solved>

#tr[*Interpretation.* First, Backtrack against itself with `lex`.][*Interprétation.* Regardons d'abord BT seul, en prenant `lex` comme point de comparaison.]
#sorted-by-finding(against-lex, "nodes", order-name)
#if compared(easy, "bt:dom", "bt-binary") {
  explain(pair(easy, "bt:dom", "bt-binary"), "nodes", less: tr[
    Backtrack never shrinks a domain, so `dom` only puts the givens first; that alone spares it the values
    that a later given would refuse.
  ][
    Comme BT ne réduit jamais les domaines, `dom` revient à affecter d'abord les cases préremplies ; cela suffit
    à lui éviter des valeurs qu'une case préremplie aurait rejetées bien plus tard.
  ])
}
#if compared(easy, "bt:dom/ddeg", "bt-binary") {
  explain(pair(easy, "bt:dom/ddeg", "bt-binary"), "nodes", more: tr[
    The dynamic degree prefers cells whose neighbours are unassigned, which suits Backtrack badly: it
    can test a constraint only once both of its cells have a value.
  ][
    Le degré dynamique favorise les variables dont les voisines ne sont pas affectées. C'est un mauvais choix
    pour BT, qui ne peut tester une contrainte qu'une fois ses deux variables affectées.
  ])
}
#if first != none {
  let duel = duels.find(each => each.base == first)
  tr[
    Backtrack ranks best with #order-name(first), and then finishes #finishes(easy, first). Against it, with the
    same heuristic, Forward-Checking #claims(duel).
  ][
    C'est avec #order-name(first) que BT obtient ses meilleurs résultats : il résout alors
    #finishes(easy, first). Avec cette même heuristique, par rapport à BT, FC #claims(duel).
  ]
}
#let wins = duels.filter(duel => finding(duel, "nodes") == "less").len()
#tr[
  Forward-Checking is shown to visit fewer nodes with #wins of the #duels.len() heuristics.
][
  Au total, FC explore significativement moins de nœuds que BT pour #counted(wins, "", "heuristique") sur
  #duels.len().
]
#if easy.settings.bt-binary.reach != none {
  tr[
    Where Backtrack with `lex` was stopped, its median reach was #reach(easy, "bt-binary"). A high reach does not
    mean that a solution was near, since the wrong value may be among the first.
  ][
    Quand BT avec `lex` est interrompu, son avancement médian est de #reach(easy, "bt-binary"). Un avancement élevé
    ne veut pas dire que la solution était proche, car l'erreur peut se trouver dans les toutes premières
    affectations.
  ]
}
