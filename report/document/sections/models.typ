#import "../parts/all.typ": *

= #tr[The binary model against the n-ary one][Modèle binaire contre modèle n-aire] <models>

#let bt = pair(easy, "bt-nary", "bt-binary")
#let fc = pair(easy, "fc-nary", "fc-binary")
#let ordered = pair(easy, "nary-dom/deg", "dom/deg")
#let lazy = pair(easy, "fc-nary-lazy", "fc-nary")
#let gac = pair(easy, "fc-nary-gac", "fc-nary")

== #tr[The same algorithm in both models][Un même algorithme dans les deux modèles]

#tr[
  A check does not mean the same in the two models, so this section adds a common measure, comparisons of
  two values. Against `bt-binary`, `bt-nary` #claims(bt, measures: four). Against `fc-binary`, `fc-nary`
  #claims(fc, measures: four) (@models-ratios to @models-fc, @models-curves).
][
  Un test n'a pas le même sens dans les deux modèles ; cette section ajoute donc une mesure commune, les
  comparaisons de deux valeurs. Face à `bt-binary`, `bt-nary` #claims(bt, measures: four). Face à
  `fc-binary`, `fc-nary` #claims(fc, measures: four) (du @models-ratios au @models-fc, @models-curves).
]

#paired(
  tr[The n-ary model against the binary one, and the n-ary variants: median ratios.][Le modèle n-aire face au binaire, et les variantes n-aires : rapports médians.],
  easy,
  (
    ([`bt-nary` / `bt-binary`], bt),
    ([`fc-nary` / `fc-binary`], fc),
    (tr[the same, with `dom/deg`][de même, avec `dom/deg`], ordered),
    ([`fc-nary-lazy` / `fc-nary`], lazy),
    ([`fc-nary-gac` / `fc-nary`], gac),
  ),
  measures: four,
) <models-ratios>

#let both(prefix) = ((prefix + "-binary"): tr[binary][binaire], (prefix + "-nary"): tr[n-ary][n-aire])
#by-size(tr[Backtrack in the two models: medians.][Backtrack dans les deux modèles : médianes.], easy, both("bt"), measures: four)
#by-size(tr[Forward-Checking in the two models: medians.][Forward-Checking dans les deux modèles : médianes.], easy, both("fc"), measures: four) <models-fc>

#plot("models", tr[
  The two models against size. Curves are shifted a little sideways, so that equal ones both show.
][
  Les deux modèles selon la taille. Les courbes sont un peu décalées, pour distinguer celles qui
  coïncident.
]) <models-curves>

#tr[
  *Interpretation.* On a partial assignment, an AllDifferent forbids exactly what the $!=$ of its line
  forbid. So under a fixed order the model changes no node, for either algorithm.
][
  *Interprétation.* Sur une affectation partielle, un AllDifferent interdit exactement ce
  qu'interdisent les $!=$ de sa rangée. À ordre fixé, le modèle ne change donc aucun nœud, pour l'un
  comme pour l'autre algorithme.
]
#theorem(if bt.measures.nodes.wins + bt.measures.nodes.losses > 0 { bt } else { fc }, equal: true)
#explain(bt, "checks", less: tr[
  The checks that n-ary Backtrack saves are a matter of counting: one check covers a whole line, but
  makes the comparisons of the binary checks that it replaces.
][
  Les tests qu'économise Backtrack n-aire tiennent à la façon de compter : un test couvre toute une
  rangée, mais fait les comparaisons des tests binaires qu'il remplace.
])
#explain(fc, "checks", same: tr[
  Forward-Checking makes one check for each candidate of each unassigned neighbour, whatever the model.
][
  Forward-Checking fait un test par candidat de chaque voisine libre, quel que soit le modèle.
])
#explain(fc, "comparisons", more: tr[
  Its n-ary check compares the candidate with the assigned cells of the line in turn, where the
  binary one looks only at the newest: the extra comparisons repeat work already done.
][
  Son test n-aire compare le candidat aux cases affectées de la rangée, tour à tour, quand le test
  binaire ne regarde que la dernière : les comparaisons en plus refont un travail déjà fait.
])
#explain(fc, "seconds", more: tr[
  In time, the n-ary form pays for reading the whole line again at each node.
][
  En temps, la forme n-aire paie la relecture de toute la rangée à chaque nœud.
], less: tr[
  Any lead of the n-ary form in time can come only from the implementation, which has fewer constraints to build and visit.
][
  L'avance en temps de la forme n-aire ne peut venir que de l'implémentation, qui a moins de contraintes à construire et à
  parcourir.
])

#tr[
  With `dom/deg` the trees may differ, because the model sets the degree: a sign adds 1 to $2(n - 1)$
  in one model, and to 2 in the other. Against `fc-binary` in that order, `fc-nary`
  #claims(ordered, measures: ("seconds", "nodes")).
][
  Avec `dom/deg`, les arbres peuvent différer, car le degré dépend du modèle : un signe ajoute 1 à
  $2(n - 1)$ dans l'un, et à 2 dans l'autre. Avec cet ordre, face à `fc-binary`, `fc-nary`
  #claims(ordered, measures: ("seconds", "nodes")).
]
#explain(ordered, "nodes", less: tr[
  The n-ary degree gives the signs more weight, which guides the search better on these grids.
][
  Le degré n-aire donne plus de poids aux signes, ce qui guide mieux la recherche sur ces grilles.
], same: tr[
  The greater weight of signs in the n-ary degree changes little on these grids.
][
  Le poids accru des signes dans le degré n-aire change peu de chose sur ces grilles.
], more: tr[
  The n-ary degree gives the signs more weight, which guides the search less well on these grids.
][
  Le degré n-aire donne plus de poids aux signes, ce qui guide moins bien la recherche sur ces grilles.
])

== #tr[How much to filter an AllDifferent][Jusqu'où filtrer un AllDifferent]

#tr[
  Against `fc-nary`, `fc-nary-lazy` #claims(lazy, measures: four). With arc consistency, `fc-nary-gac`
  #claims(gac, measures: four) (@variants). They finish #easy.settings.fc-nary-lazy.finished and
  #finishes(easy, "fc-nary-gac"), against #easy.settings.fc-nary.finished for `fc-nary`.
][
  Face à `fc-nary`, `fc-nary-lazy` #claims(lazy, measures: four). Avec la cohérence d'arc, `fc-nary-gac`
  #claims(gac, measures: four) (@variants). Ils terminent #easy.settings.fc-nary-lazy.finished et
  #finishes(easy, "fc-nary-gac"), contre #easy.settings.fc-nary.finished pour `fc-nary`.
]

#plot("variants", tr[
  The three n-ary forms of Forward-Checking against size.
][
  Les trois formes n-aires de Forward-Checking selon la taille.
]) <variants>

#tr[*Interpretation.*][*Interprétation.*]
#explain(lazy, "nodes", more: tr[
  The lazy variant lets a value repeat until its line is almost full, so it searches below assignments
  that even Backtrack would refuse.
][
  La variante paresseuse laisse une valeur se répéter jusqu'à ce que la rangée soit presque pleine : elle
  cherche donc sous des affectations que même Backtrack refuserait.
], same: tr[
  Waiting costs the lazy variant little here: few values repeat before a line is almost full.
][
  Attendre coûte peu ici à la variante paresseuse : peu de valeurs se répètent avant qu'une rangée soit
  presque pleine.
])
#tr[
  Arc consistency removes all that `fc-nary` does, and also sees when several cells compete for too few
  values; so it cannot visit more nodes.
][
  La cohérence d'arc retire tout ce que retire `fc-nary`, et voit de plus quand plusieurs cases se
  disputent trop peu de valeurs ; elle ne peut donc visiter plus de nœuds.
]
#theorem(gac)
#node-costs(easy, "fc-nary-gac", "fc-nary")
#explain(gac, "seconds", less: tr[
  On these grids, the matchings save more time than they take.
][
  Sur ces grilles, les couplages font gagner plus de temps qu'ils n'en prennent.
], same: tr[
  On these grids, the matchings save about as much time as they take.
][
  Sur ces grilles, les couplages font gagner à peu près le temps qu'ils prennent.
], more: tr[
  On these grids, the matchings take more time than they save: a single pass over two lines does not
  carry its deductions to the rest of the grid.
][
  Sur ces grilles, les couplages prennent plus de temps qu'ils n'en font gagner : une seule passe sur
  deux rangées ne transmet pas ses déductions au reste de la grille.
])
#tr[
  Its checks and comparisons count only the candidates read, not the steps of the matching, and so
  flatter it.
][
  Ses tests et comparaisons ne comptent que les candidats lus, et non les étapes du couplage : ils
  l'avantagent.
]
