#import "../parts/all.typ": *

== #tr[The heuristics][Les heuristiques]

#let orders = classic-orders + own-orders
#let against = orders.filter(order => order != "dom/deg").map(order => pair(graded, order, "dom/deg"))
#let first = best(graded, orders)

#tr[
  Here only the heuristic changes (@orders, @orders-ratios, @orders-sizes).
][
  Seule l'heuristique change ici (@orders, @orders-ratios, @orders-sizes).
]
#sorted-by-verdict(against, "nodes", order-name)
#sorted-by-verdict(against, "seconds", order-name)
#if first != none {
  let podium = listing(ranked(graded, orders).slice(0, 3).map(order-name))
  tr[The ranking begins with #podium.][Le classement commence par #podium.]
}

#paired(
  tr[Each heuristic against `dom/deg`, in `fc-binary`.][Chaque heuristique face à `dom/deg`, dans `fc-binary`.],
  graded,
  against.map(each => (order-name(each.setting), each)),
) <orders>

#plot("heuristics", tr[
  Cost of each heuristic over that of `dom/deg`. A dot is a grid, and the bar is the median. A triangle
  is a grid where one run was stopped: the true ratio lies further in the direction that it points.
][
  Coût de chaque heuristique rapporté à celui de `dom/deg`. Un point est une grille, et la barre est la
  médiane. Un triangle est une grille où une exécution a été arrêtée : le vrai rapport est plus loin,
  dans la direction qu'il indique.
]) <orders-ratios>

#plot("heuristics-sizes", tr[
  Four heuristics against size, on #suite("graded").
][
  Quatre heuristiques selon la taille, sur #suite("graded").
]) <orders-sizes>

// Two heuristics that differ in one idea, and what their difference in nodes says of it.
#let lesson(title, setting, base, ..cases) = {
  let comparison = pair(graded, setting, base)
  let (name, other, result) = (order-name(setting), order-name(base), claim(comparison, "nodes"))
  [#emph(title) ]
  tr[With #name in place of #other, the search #result. ][Avec #name au lieu de #other, le solveur #result. ]
  explain(comparison, "nodes", ..cases)
}

#lead-in[
  *Interpretation.* Pairs of heuristics that differ in one idea show what each idea brings.
][
  *Interprétation.* Des paires d'heuristiques qui ne diffèrent que par une idée montrent l'apport de chacune.
]

- #lesson(tr[Domain size.][Taille du domaine.], "dom", "fc-binary", less: tr[
    Givens and forced cells are taken at once, so their filtering comes before any guess.
  ][
    Les valeurs données et les cases forcées passent aussitôt : leur filtrage précède tout pari.
  ], more: tr[
    Going row by row completes lines early, which serves these grids better than small domains do.
  ][
    Avancer ligne par ligne complète tôt les rangées, ce qui sert mieux ces grilles que les petits domaines.
  ])
- #lesson(tr[Degree.][Degré.], "dom/deg", "dom", less: tr[
    Many domains have the same size, and the degree breaks those ties in favour of cells with signs,
    which filter most.
  ][
    Beaucoup de domaines ont la même taille, et le degré les départage en faveur des cases à signes, qui
    filtrent le plus.
  ], same: tr[
    The degree varies little from cell to cell, and seldom changes the choice.
  ][
    Le degré varie peu d'une case à l'autre, et change rarement le choix.
  ], more: tr[
    Preferring cells with signs scatters the choices over the grid, to no profit here.
  ][
    Préférer les cases à signes disperse les choix dans la grille, sans profit ici.
  ])
- #lesson(tr[A fixed order.][Ordre fixe.], "deg", "dom/deg", more: tr[
    Like `lex` and `chain`, `deg` settles its order before the search, and cannot react when a domain is
    about to empty.
  ][
    Comme `lex` et `chain`, `deg` fixe son ordre avant la recherche, et ne peut réagir quand un domaine
    est près de se vider.
  ], less: tr[
    On these grids, where the signs lie says more than the size of the domains.
  ][
    Sur ces grilles, la place des signes en dit plus que la taille des domaines.
  ])
- #lesson(tr[Dynamic degree.][Degré dynamique.], "dom/ddeg", "dom/deg", less: tr[
    It prefers the cells that can still filter, but must update their degrees at each node.
  ][
    Il préfère les cases qui peuvent encore filtrer, mais doit mettre à jour leur degré à chaque nœud.
  ], more: tr[
    It is drawn to the emptiest lines, where a conflict is slowest to show.
  ][
    Il est attiré par les rangées les plus vides, où un conflit tarde le plus à paraître.
  ])
- #lesson(tr[Signs.][Signes.], "dom/signs", "dom/deg", less: tr[
    Without the constant $2(n - 1)$, signs lead the choice instead of merely breaking ties.
  ][
    Sans la constante $2(n - 1)$, les signes guident le choix au lieu de seulement départager.
  ], more: tr[
    Without the constant $2(n - 1)$, signs can outweigh a small domain, which is too much here.
  ][
    Sans la constante $2(n - 1)$, les signes peuvent l'emporter sur un petit domaine, ce qui est trop ici.
  ])
- #lesson(tr[Chains.][Chaînes.], "dom/chain", "dom/deg", less: tr[
    The cells of a long chain have fewer possible values than their domains show, so taking them early
    exposes failures early.
  ][
    Les cases d'une longue chaîne ont moins de valeurs possibles que n'en montre leur domaine : les
    prendre tôt révèle tôt les échecs.
  ], more: tr[
    The length of a chain is fixed before the search, and is a poor guide on these grids.
  ][
    La longueur d'une chaîne est fixée avant la recherche, et guide mal sur ces grilles.
  ])
- #lesson(tr[Learning.][Apprentissage.], "dom/wdeg", "dom/ddeg", less: tr[
    The weights bring the cells of a conflict to the top of the tree, so that the conflict is not found
    again under each unrelated choice.
  ][
    Les poids font remonter dans l'arbre les cases d'un conflit, qui n'est plus redécouvert sous chaque
    choix sans rapport avec lui.
  ], same: tr[
    Weights grow only at dead ends, and there are too few here to change much.
  ][
    Les poids ne croissent qu'aux impasses, trop rares ici pour changer grand-chose.
  ], more: tr[
    Weights record past dead ends, which do not predict the next ones here.
  ][
    Les poids retiennent les impasses passées, qui ne prédisent pas ici les suivantes.
  ])
- #lesson(tr[Learning from the signs.][Apprendre à partir des signes.], "dom/wsigns", "dom/wdeg", less: tr[
    With no constant to dilute them, signs and first failures steer the search sooner.
  ][
    Sans constante pour les diluer, les signes et les premiers échecs orientent plus tôt la recherche.
  ], more: tr[
    `dom/wsigns` goes on counting constraints whose other cell is assigned, and these can no longer filter.
  ][
    `dom/wsigns` continue de compter des contraintes dont l'autre case est affectée, et qui ne peuvent plus filtrer.
  ])
  #node-costs(graded, "dom/wsigns", "dom/wdeg")
