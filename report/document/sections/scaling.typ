#import "../parts/all.typ": *

= #tr[Size and density of signs][Taille et densité de signes]

== #tr[Size][Taille]

#let fitted = ladder.filter(setting => facts.growth.at(setting) != none)
#let growth(setting, measure) = facts.growth.at(setting).factors.at(measure)

#tr[
  @sizes follows six settings on #suite("easy"). On its logarithmic axes, a straight line means
  exponential growth.
][
  La @sizes suit six configurations sur #suite("easy"). Sur ses axes logarithmiques, une droite est une
  croissance exponentielle.
]
#if fitted == () {
  tr[
    No rate of growth can be measured here: that takes three sizes whose medians are not mere bounds.
  ][
    Aucun taux de croissance n'est mesurable ici : il faudrait trois tailles dont les médianes ne soient pas
    de simples minorants.
  ]
} else {
  tr[
    @growth gives the slope of such a line, fitted by least squares up to the first median that is only a
    bound.
  ][
    Le @growth donne la pente d'une telle droite, ajustée par moindres carrés jusqu'à la première médiane qui
    n'est qu'un minorant.
  ]
}

#plot("sizes", tr[Effort against size, from Backtrack to `fast`.][Effort selon la taille, de Backtrack à `fast`.]) <sizes>

#if fitted != () {
  [#results(
    tr[The factor by which the median is multiplied when $n$ grows by one.][Facteur par lequel la médiane est multipliée quand $n$ augmente de un.],
    ([], tr[Sizes][Tailles], titles.seconds, titles.nodes).map(strong),
    fitted.map(setting => (
      full-name(setting),
      [#facts.growth.at(setting).first #tr[to][à] #facts.growth.at(setting).last],
      [× #factor(growth(setting, "seconds"))],
      if setting == "fast" [–] else [× #factor(growth(setting, "nodes"))],
    )),
    depth: 1,
  ) <growth>]

  tr[*Interpretation.* ][*Interprétation.* ]
  let by-rate = fitted.filter(setting => setting != "fast").sorted(key: setting => growth(setting, "nodes"))
  if by-rate.len() > 1 {
    let (low, high) = (by-rate.first(), by-rate.last())
    tr[
      One more row multiplies the nodes by #factor(growth(high, "nodes")) for #full-name(high), and by
      #factor(growth(low, "nodes")) for #full-name(low).
    ][
      Une ligne de plus multiplie les nœuds par #factor(growth(high, "nodes")) pour #full-name(high), et par
      #factor(growth(low, "nodes")) pour #full-name(low).
    ]
    let (low-rung, high-rung) = (low, high).map(setting => ladder.position(each => each == setting))
    if low-rung > high-rung and growth(high, "nodes") > 1.2 * growth(low, "nodes") {
      tr[
        A better search gains at every level of the tree, so it changes the rate of growth and not just
        a constant.
      ][
        Une meilleure recherche gagne à chaque niveau de l'arbre : elle change le taux de croissance, et
        pas seulement une constante.
      ]
    }
  }
  tr[
    Going from $n$ to $n + 1$ adds $2n + 1$ levels to the tree, and a value to each domain. A search that
    never guesses wrong would grow only as $n^2$.
  ][
    Passer de $n$ à $n + 1$ ajoute $2n + 1$ niveaux à l'arbre, et une valeur à chaque domaine. Une recherche
    qui ne se tromperait jamais ne croîtrait que comme $n^2$.
  ]
  if supplied {
    tr[
      The supplied grids may differ in their clues as much as in their size, so these rates describe them
      alone.
    ][
      Les grilles fournies peuvent différer par leurs indices autant que par leur taille : ces taux ne valent
      que pour elles.
    ]
  }
}

== #tr[Density of signs][Densité de signes] <density>

#let (sparsest, densest) = (density.groups.first(), density.groups.last())
#let size = density.sizes.first()
#let textbook = ladder.filter(setting => setting != "fast")
#let shaped(shape) = textbook.filter(setting => facts.peaks.at(setting).shape == shape)
#let named(settings) = listing(settings.map(full-name))

#tr[
  We draw #sparsest.grids Latin squares of size #size, and show more and more of the #(2 * size * (size - 1))
  signs of each, in a random order and with no givens. Every such grid has a solution, and may have many;
  the search stops at the first (@density-curves, @peaks).
][
  Nous tirons #sparsest.grids carrés latins de taille #size, et montrons une part croissante des
  #(2 * size * (size - 1)) signes de chacun, dans un ordre aléatoire et sans valeur donnée. Chacune de ces
  grilles a une solution, et peut en avoir beaucoup ; la recherche s'arrête à la première (@density-curves,
  @peaks).
]

#plot("density", tr[Effort against the share of the possible signs that are shown.][Effort selon la part des signes possibles qui sont montrés.]) <density-curves>

#results(
  tr[Median nodes at the ends of the range of densities, and at their highest.][Nombre médian de nœuds aux densités extrêmes, et à son maximum.],
  (
    [],
    ..(sparsest, densest).map(group => [#tr[At][À] #percent(group.at / 100)]),
    tr[Highest][Maximum],
    tr[Reached at][Atteint à],
  ).map(strong),
  textbook.map(setting => (
    full-name(setting),
    ..(sparsest, densest).map(group => median-of(group.settings, setting, "nodes")),
    amount(facts.peaks.at(setting).nodes, "nodes"),
    if facts.peaks.at(setting).shape == "flat" [–] else { percent(facts.peaks.at(setting).at / 100) },
  )),
  depth: 1,
) <peaks>

#tr[*Interpretation.*][*Interprétation.*]
#for (shape, sentence) in (
  inside: names => tr[
    Effort peaks between the two ends for #names. With few signs, solutions abound and almost any branch
    leads to one. With many, a wrong value is refuted within a few cells. In between, solutions are rare but
    mistakes show late: this is the easy–hard–easy pattern of random constraint problems.
  ][
    L'effort culmine entre les deux extrêmes pour #names. Avec peu de signes, les solutions abondent et
    presque toute branche en contient une. Avec beaucoup, une valeur fausse est réfutée en quelques cases.
    Entre les deux, les solutions sont rares mais les erreurs se voient tard : c'est le profil
    facile–difficile–facile des problèmes de contraintes aléatoires.
  ],
  last: names => tr[
    Effort is highest with all the signs for #names: they rule out solutions faster than they help to prune.
  ][
    L'effort est maximal avec tous les signes pour #names : ils éliminent des solutions plus vite qu'ils
    n'aident à élaguer.
  ],
  first: names => tr[
    Effort is highest with no sign for #names: the pruning that signs bring outweighs the solutions that they
    rule out.
  ][
    L'effort est maximal sans signe pour #names : l'élagage qu'apportent les signes l'emporte sur les
    solutions qu'ils éliminent.
  ],
  flat: names => tr[
    The median number of nodes hardly varies for #names: at this size, density changes little in how often a guess
    is wrong.
  ][
    Le nombre médian de nœuds varie à peine pour #names : à cette taille, la densité change peu la fréquence
    des mauvais choix.
  ],
  unknown: names => tr[
    The time limit hides the shape of the curve for #names.
  ][
    La limite de temps cache la forme de la courbe pour #names.
  ],
) {
  if shaped(shape) != () { sentence(named(shaped(shape))) }
}
