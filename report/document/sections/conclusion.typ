#import "../parts/all.typ": *

= Conclusion

#let steps = (
  (tr[filtering ahead instead of testing back][en passant de BT à FC], pair(easy, "fc-binary", "bt-binary")),
  (tr[taking the n-ary model for Forward-Checking with `lex`][en passant à la modélisation n-aire pour FC avec `lex`], pair(easy, "fc-nary", "fc-binary")),
  (tr[going from `dom/deg` to `dom/wdeg`][en remplaçant `dom/deg` par `dom/wdeg`], pair(graded, "dom/wdeg", "dom/deg")),
  (tr[adding the rules of the puzzle][en ajoutant les règles de filtrage], pair(graded, "all-rules", "dom/deg")),
)
#let leads = (
  (("less",), tr[On these grids, time is saved by][Sur nos grilles, on gagne du temps]),
  (("more",), tr[Time is lost by][On perd du temps]),
  (("same",), tr[Time is little changed by][Le temps ne change presque pas]),
  (("doubtful", "mixed", "unknown"), tr[These runs cannot tell whether time is saved by][Nos mesures ne permettent pas de dire si l'on gagne du temps]),
)
#for (kinds, lead) in leads {
  let chosen = steps.filter(step => finding(step.last(), "seconds") in kinds).map(((name, comparison)) => {
    name
    if kinds.first() in ("less", "more") [ (#ratio(comparison, "seconds"))]
  })
  if chosen != () [#lead #chosen.join(tr(", by ", ", "), last: tr(" and by ", " et ")). ]
}
#let winner = best(hard, finalists.filter(setting => setting != "fast"))
#if winner != none {
  let (own, fast) = (winner, "fast").map(setting => finished(hard, setting))
  tr[
    On #suite("hard"), the best-ranked of the textbook settings in @solved is #full-name(winner), which finishes
    #own\; `fast` finishes #fast.
  ][
    Sur #suite("hard"), la configuration la mieux classée de la @solved (hors `fast`) est #full-name(winner) :
    elle en résout #own, #if own == fast [comme] else [contre #fast pour] `fast`.
  ]
}
#own-results.join[ ]
#tr[
  No one measure would have been enough: nodes leave out the work done at each, checks depend on the
  model, and time depends on the implementation.
][
  Nous retenons aussi qu'un seul critère ne suffit pas pour comparer deux algorithmes : le nombre de
  nœuds ignore le travail fait à chaque nœud, le nombre de tests dépend de la modélisation, et le temps
  dépend de l'implémentation.
]

#lead-in[These results have limits.][Notre étude a cependant des limites.]

- #if supplied {
    tr[
      They describe #suite("easy"). A median over all sizes hides how a ratio varies with size, which the
      curves show.
    ][
      Elle ne porte que sur #suite("easy"). De plus, une médiane prise sur toutes les tailles masque
      l'évolution des écarts, qu'il faut lire sur les courbes.
    ]
  } else {
    tr[
      The grids come from one generator, which grades them by rules close to those of `fc-improved`, and so
      may favour it. A median over all sizes hides how a ratio varies with size, which the curves show.
    ][
      Toutes les grilles proviennent du même générateur. Or il évalue leur difficulté avec des règles
      proches de celles de `fc-improved`, ce qui peut avantager cet algorithme. De plus, une médiane
      prise sur toutes les tailles masque l'évolution des écarts, qu'il faut lire sur les courbes.
    ]
  }
- #tr[
    Times come from one machine, and repeats run with warm caches. The counters of a finished run are the
    same on any machine, but which runs finish is not. Open grids say nothing of either setting.
  ][
    Les temps ont été mesurés sur une seule machine, et les répétitions profitent du cache. Sur une
    autre machine, les compteurs seraient identiques pour les grilles résolues, mais d'autres grilles
    pourraient atteindre la limite de temps. Nous ne pouvons rien dire des grilles exclues.
  ]
- #tr[
    The binomial tests are not corrected for their number, so a few may pass by chance. The explanations are
    reasoned from the algorithms; only the differences are measured.
  ][
    Nous faisons de nombreux tests binomiaux sans correction, et quelques écarts peuvent donc paraître
    significatifs par hasard. Seuls les écarts sont mesurés : nos explications, elles, reposent sur
    l'analyse des algorithmes.
  ]
- #tr[
    The order of the values, backjumping and restarts are not studied.
  ][
    Nous n'avons étudié ni les heuristiques de choix de valeurs, ni le _backjumping_, ni les
    redémarrages, qui seraient des prolongements naturels de ce travail.
  ]
