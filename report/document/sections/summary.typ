#import "../parts/all.typ": *

#heading(numbering: none, outlined: false, tr[Summary][Résumé])

#tr[
  We model Futoshiki as a constraint satisfaction problem in two ways, and compare
  #method.settings settings of one solver in #number(method.runs) runs on
  #if supplied [#suite("easy") and #grids(density.grids) with random signs] else [#grids(method.grids) drawn from a seed].
  #if easy.unsolvable > 0 [The supplied grids include #number(easy.unsolvable) with no solution, where the task is to prove it.]
  Each factor is a median of ratios, taken on each grid that at least one of two settings finishes. "At least" means that some runs reached the
  time limit, and † that the grids are too few or too divided for the difference to be significant
  (@reading).
][
  Nous modélisons le Futoshiki de deux façons comme un problème de satisfaction de contraintes, et
  comparons #method.settings configurations d'un même solveur en #number(method.runs) exécutions sur
  #if supplied [#suite("easy") et #grids(density.grids) à signes aléatoires] else [#grids(method.grids) tirées à partir d'une graine].
  #if easy.unsolvable > 0 [Parmi les grilles fournies, on en compte #number(easy.unsolvable) sans solution : il s'agit alors de le prouver.]
  Chaque facteur est une médiane de rapports, pris sur chaque grille qu'au moins l'une des deux
  configurations termine. "Au moins" signale que des
  exécutions ont atteint la limite de temps, et † que les grilles sont trop peu nombreuses ou trop
  partagées pour que l'écart soit significatif (@reading).
]

#let filtering = claims(pair(easy, "fc-binary", "bt-binary"))
#let model = claims(pair(easy, "fc-nary", "fc-binary"), measures: four)
#let order = best(graded, classic-orders + own-orders)
#let improved = claims(pair(graded, "all-rules", "dom/deg"))
#let fast = claims(pair(hard, "fast", "fc-improved"), measures: ("seconds",))

- #tr[
    *Filtering.* Against Backtrack, in the binary model, Forward-Checking #filtering.
  ][
    *Filtrage.* Face à Backtrack, dans le modèle binaire, Forward-Checking #filtering.
  ]
- #tr[
    *Model.* Against the binary model, n-ary Forward-Checking #model.
  ][
    *Modèle.* Face au modèle binaire, Forward-Checking n-aire #model.
  ]
- #tr[*Variable order.*][*Ordre des variables.*]
  #if order == none {
    tr[No heuristic finishes a grid within the limit.][Aucune heuristique ne termine de grille dans le temps imparti.]
  } else {
    tr[
      Of the ten heuristics, #order-name(order) ranks first, and finishes #finishes(graded, order).
    ][
      Des dix heuristiques, #order-name(order) se classe première, et termine #finishes(graded, order).
    ]
    if order != "dom/deg" {
      let gain = claims(pair(graded, order, "dom/deg"))
      tr[Against `dom/deg`, it #gain.][Face à `dom/deg`, Forward-Checking ainsi guidé #gain.]
    }
  }
- #tr[
    *Rules of the puzzle.* Against plain Forward-Checking, both with `dom/deg`, the improved
    Forward-Checking #improved. It finishes #finishes(graded, "all-rules"), against
    #graded.settings.at("dom/deg").finished.
  ][
    *Règles propres au jeu.* Face au Forward-Checking simple, tous deux avec `dom/deg`, le
    Forward-Checking amélioré #improved. Il termine #finishes(graded, "all-rules"), contre
    #graded.settings.at("dom/deg").finished.
  ]
- #tr[
    *Tuned engine.* On #suite("hard"), against the improved Forward-Checking, `fast` #fast.
  ][
    *Moteur optimisé.* Sur #suite("hard"), face au Forward-Checking amélioré, `fast` #fast.
  ]

#plot("overview", tr[
  From Backtrack to the tuned engine: share of grids finished within a given time, on #suite("easy").
][
  De Backtrack au moteur optimisé : part des grilles terminées en un temps donné, sur #suite("easy").
])

#if busy {
  emph(tr[
    The machine was busy: the long runs had only #percent(method.cpu_share) of a core, which inflates
    their times.
  ][
    La machine était chargée : les exécutions longues n'ont disposé que de #percent(method.cpu_share) d'un
    cœur, ce qui gonfle leurs temps.
  ])
}
#if method.quick {
  emph(tr[
    This is a quick campaign, with few runs and a short time limit: its figures are rough.
  ][
    Cette campagne est rapide, avec peu d'exécutions et une limite de temps courte : ses chiffres
    sont indicatifs.
  ])
}
