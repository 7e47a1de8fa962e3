#import "../parts/all.typ": *

= Conclusion

#let steps = (
  (tr[filtering ahead instead of testing back][filtrer en avant au lieu de tester en arrière], pair(easy, "fc-binary", "bt-binary")),
  (tr[taking the n-ary model][adopter le modèle n-aire], pair(easy, "fc-nary", "fc-binary")),
  (tr[going from `dom/deg` to `dom/wdeg`][passer de `dom/deg` à `dom/wdeg`], pair(graded, "dom/wdeg", "dom/deg")),
  (tr[adding the rules of the puzzle][ajouter les règles du jeu], pair(graded, "all-rules", "dom/deg")),
)
#let leads = (
  less: tr[On these grids, time is saved by][Sur ces grilles, on gagne du temps à],
  more: tr[Time is lost by][On perd du temps à],
  same: tr[Time is little changed by][On ne gagne ni ne perd guère de temps à],
  unknown: tr[The limit hides the effect on time of][La limite empêche de savoir si l'on gagne à],
)
#for (kind, lead) in leads {
  let chosen = steps.filter(step => verdict(step.last(), "seconds") == kind).map(((name, comparison)) => {
    name
    if kind in ("less", "more") [ (#ratio(comparison.measures.seconds))]
  })
  if chosen != () [#lead #chosen.join(tr(", by ", ", à "), last: tr(" and by ", " et à ")). ]
}
#let winner = best(hard, finalists.filter(setting => setting != "fast"))
#if winner != none {
  tr[
    On #suite("hard"), the best-ranked of the textbook settings in @solved is #full-name(winner), which finishes
    #hard.settings.at(winner).finished\; `fast` finishes #hard.settings.fast.finished.
  ][
    Sur #suite("hard"), et `fast` mis à part, la mieux classée des configurations de la @solved est #full-name(winner), qui
    en termine #hard.settings.at(winner).finished~\; `fast` en termine #hard.settings.fast.finished.
  ]
}
#tr[
  No one measure would have been enough: nodes leave out the work done at each, checks depend on the
  model, and time depends on the implementation.
][
  Aucune mesure n'aurait suffi seule : les nœuds ignorent le travail fait à chacun, les tests dépendent du
  modèle, et le temps dépend de l'implémentation.
]

#lead-in[These results have limits.][Ces résultats ont des limites.]

- #if supplied {
    tr[
      They describe #suite("easy"). A median over all sizes hides how a ratio varies with size, which the
      curves show.
    ][
      Ils décrivent #suite("easy"). Une médiane sur toutes les tailles cache la variation d'un rapport avec la
      taille, que montrent les courbes.
    ]
  } else {
    tr[
      The grids come from one generator, which grades them by rules close to those of `fc-improved`, and so
      may favour it. A median over all sizes hides how a ratio varies with size, which the curves show.
    ][
      Les grilles viennent d'un seul générateur, qui les note selon des règles proches de celles de
      `fc-improved`, et peut donc l'avantager. Une médiane sur toutes les tailles cache la variation d'un
      rapport avec la taille, que montrent les courbes.
    ]
  }
- #tr[
    Times come from one machine, and repeats run with warm caches. The counters of a finished run are the
    same on any machine, but which runs finish is not. Open grids say nothing of either setting.
  ][
    Les temps viennent d'une seule machine, et les répétitions profitent de caches chauds. Les compteurs d'une
    exécution terminée sont les mêmes partout, mais pas la liste de celles qui terminent. Les grilles
    indécises ne disent rien d'aucune des deux configurations.
  ]
- #tr[
    The binomial tests are not corrected for their number, so a few may pass by chance. The explanations are
    reasoned from the algorithms; only the differences are measured.
  ][
    Les tests binomiaux ne sont pas corrigés pour leur multiplicité : quelques-uns peuvent réussir par hasard. Les
    explications sont déduites des algorithmes ; seuls les écarts sont mesurés.
  ]
- #tr[
    The order of the values, backjumping and restarts are not studied.
  ][
    L'ordre des valeurs, le saut arrière et les redémarrages ne sont pas étudiés.
  ]
