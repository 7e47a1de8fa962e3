#import "../parts/all.typ": *

#heading(numbering: none, outlined: false, tr[Summary][Résumé])

#tr[
  We model Futoshiki as a constraint satisfaction problem in two ways, and compare
  #method.settings settings of one solver in #number(method.runs) runs on
  #if supplied [#suite("easy") and #grids(density.grids) with random signs] else [#grids(method.grids) drawn from a seed].
  #if easy.unsolvable > 0 [The supplied grids include #number(easy.unsolvable) with no solution, where the task is to prove it.]
  Each factor is a median of ratios, taken on each grid that at least one of two settings finishes. "At least"
  means that some runs reached the time limit, and † that the grids are too few or too divided for the
  difference to be significant (@reading).
][
  Dans ce projet, nous modélisons le Futoshiki sous la forme d'un CSP, binaire ou n-aire, et nous le résolvons
  par Backtrack (BT) et par Forward-Checking (FC). Nous avons comparé #method.settings configurations du solveur
  sur #if supplied [#suite("easy") et sur #grids(density.grids) aléatoires] else [#grids(method.grids) générées aléatoirement],
  soit #number(method.runs) exécutions.
  #if easy.unsolvable > 0 [Les grilles fournies en comptent #number(easy.unsolvable) sans solution, ce que le solveur doit alors prouver.]
  Les facteurs ci-dessous sont des médianes, calculées grille par grille. Nous écrivons "au moins" lorsque
  certaines exécutions ont atteint la limite de temps, et le symbole † signale un écart non significatif
  (@reading).
]

#let filtering = claims(pair(easy, "fc-binary", "bt-binary"))
#let model = claims(pair(easy, "fc-nary", "fc-binary"), measures: four)
#let order = best(graded, orders)
#let contenders = ranked(graded, orders).len()
#let improved = claims(pair(graded, "all-rules", "dom/deg"))
#let fast = claims(pair(hard, "fast", "fc-improved"), measures: ("seconds",))

- #tr[
    *Filtering.* Against Backtrack, in the binary model and with `lex`, Forward-Checking #filtering.
  ][
    *Filtrage.* En binaire et avec l'ordre `lex`, par rapport à BT, FC #filtering.
  ]
- #tr[
    *Model.* Against the binary model, still with `lex`, n-ary Forward-Checking #model.
  ][
    *Modélisation.* Toujours avec `lex`, par rapport à FC binaire, FC n-aire #model.
  ]
- #tr[*Variable order.*][*Choix des variables.*]
  #if order == none {
    tr[No heuristic finishes a grid within the limit.][Aucune heuristique ne permet de résoudre une grille dans le temps imparti.]
  } else {
    tr[
      Of the #contenders heuristics#if with-python [ written in C], #order-name(order) ranks first, and
      finishes #finishes(graded, order).
    ][
      Sur #contenders heuristiques#if with-python [ écrites en C], #order-name(order) arrive en tête et résout
      #finishes(graded, order).
    ]
    if order != "dom/deg" {
      let gain = claims(pair(graded, order, "dom/deg"))
      tr[Against `dom/deg`, it #gain.][Quand elle remplace `dom/deg`, FC #gain.]
    }
  }
- #tr[
    *Rules of the puzzle.* Against plain Forward-Checking, both with `dom/deg`, the improved
    Forward-Checking #improved. It finishes #finishes(graded, "all-rules"), against
    #finished(graded, "dom/deg").
  ][
    *Améliorations.* Par rapport à FC, et toujours avec `dom/deg`, notre FC amélioré #improved. Il résout
    #finishes(graded, "all-rules"), contre #finished(graded, "dom/deg") pour FC.
  ]
#for result in own-results [- #tr[*Our addition.*][*Notre ajout.*] #result]
- #tr[
    *Tuned engine.* On #suite("hard"), against the improved Forward-Checking, `fast` #fast.
  ][
    *Solveur optimisé.* Sur #suite("hard"), par rapport à FC amélioré, `fast` #fast.
  ]

#if busy {
  emph(tr[
    The machine was busy: the long runs had only #percent(method.cpu_share) of a core, which inflates
    their times.
  ][
    La machine était chargée pendant les mesures : les exécutions longues n'ont disposé que de
    #percent(method.cpu_share) d'un cœur, et leurs temps sont donc surestimés.
  ])
}
#if method.quick {
  emph(tr[
    This is a quick campaign, with few runs and a short time limit: its figures are rough.
  ][
    Ces mesures ont été faites en mode rapide (peu d'exécutions, limite de temps courte) et ne sont
    qu'indicatives.
  ])
}

#plot("overview", tr[
  From Backtrack to the tuned engine: share of grids finished within a given time, on #suite("easy").
][
  De BT au solveur optimisé : proportion de grilles résolues en fonction du temps, sur #suite("easy").
])
