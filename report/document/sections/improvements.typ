#import "../parts/all.typ": *

= #tr[Heuristics and rules against Forward-Checking with dom/deg][Heuristiques et règles contre Forward-Checking avec dom/deg] <improvements>

#tr[
  The baseline is now `fc-binary` with `dom/deg`. On #suite("graded"), it finishes
  #graded.settings.at("dom/deg").finished within the limit of #limit(graded.timeout).
][
  La référence est désormais `fc-binary` avec `dom/deg`. Sur #suite("graded"), elle en termine
  #graded.settings.at("dom/deg").finished dans la limite de #limit(graded.timeout).
]

#include "improvements-orders.typ"
#include "improvements-rules.typ"

== #tr[All together, and the tuned engine][Tout ensemble, et le moteur optimisé]

#let together = pair(graded, "fc-improved", "dom/deg")
#let learning = pair(hard, "fc-improved", "all-rules")
#let (fast-graded, fast-hard) = (graded, hard).map(study => pair(study, "fast", "fc-improved"))

#tr[
  By default, `fc-improved` joins all the rules to `dom/wdeg`. Against the baseline it
  #claims(together), and it finishes #finishes(graded, "fc-improved") (@overall, @finalists, @solved).
  #trend(graded, "fc-improved", "dom/deg")
  #if supplied [Against] else [On #suite("hard"), against] the same rules with `dom/deg`, it #claims(learning).
][
  Par défaut, `fc-improved` associe toutes les règles à `dom/wdeg`. Face à la référence, il
  #claims(together)~\; il termine #finishes(graded, "fc-improved") (@overall, @finalists, @solved).
  #trend(graded, "fc-improved", "dom/deg")
  #if supplied [Face] else [Sur #suite("hard"), face] aux mêmes règles avec `dom/deg`, il #claims(learning).
]

#tr[
  `fast` is the program's default, and is not a textbook algorithm. It filters many cells at once with vector
  instructions, and turns to clause learning when a grid resists. It counts no checks, and its nodes are
  branches only, so just its time compares. Against `fc-improved`, it #claim(fast-graded, "seconds")#if not supplied [
    on the graded grids, and #claim(fast-hard, "seconds") on the hard ones].
][
  `fast`, le choix par défaut du programme, n'est pas un algorithme classique. Il filtre de nombreuses
  cases à la fois par des instructions vectorielles, et passe à l'apprentissage de clauses quand une
  grille résiste. Il ne compte pas de tests, et ses nœuds ne sont que les branchements : seul son temps
  se compare. Face à `fc-improved`, il #claim(fast-graded, "seconds")#if not supplied [
    sur les grilles graduées, et #claim(fast-hard, "seconds") sur les difficiles].
]

#let overall-caption(name) = tr[
  On #suite(name): quartiles of time, and medians of nodes and checks.
][
  Sur #suite(name) : quartiles du temps, médianes des nœuds et des tests.
]
#overall(overall-caption("graded"), graded, finalists, full-name) <overall>
#if not supplied { overall(overall-caption("hard"), hard, finalists, full-name) }

#plot("finalists", tr[
  The baseline and its improvements against size, on #suite("graded").
][
  La référence et ses améliorations selon la taille, sur #suite("graded").
]) <finalists>
#plot("solved", tr[
  Share of the grids finished within a given time.
][
  Part des grilles terminées en un temps donné.
]) <solved>

#tr[*Interpretation.*][*Interprétation.*]
#if graded.solvable > 0 { tr[
  `fc-improved` solves #grids(graded.straight.fc-improved) of #number(graded.solvable)#if graded.solvable < graded.grids [ known to be solvable]
  without one wrong guess, that is in exactly $n^2$ nodes; the baseline does so on
  #graded.straight.at("dom/deg").
][
  `fc-improved` résout #grids(graded.straight.fc-improved) sur #number(graded.solvable)#if graded.solvable < graded.grids [ ayant une solution connue]
  sans un seul mauvais choix, c'est-à-dire en exactement $n^2$ nœuds ; la référence y parvient sur
  #graded.straight.at("dom/deg").
] }
#if graded.unsolvable > 0 { tr[
  Of the #grids(graded.unsolvable) with no solution, the rules refute #graded.refuted.fc-improved before the
  first node.
][
  Sur #grids(graded.unsolvable) sans solution, les règles en réfutent #graded.refuted.fc-improved avant le
  premier nœud.
] }
#node-costs(graded, "fc-improved", "dom/deg", names: setting => {
  if setting == "dom/deg" { tr[the baseline][la référence] } else { raw(setting) }
})
#explain(together, "seconds", less: tr[
  The work of the rules is polynomial at each node, while the subtrees that they cut can be exponential:
  on these grids the trade pays.
][
  Le travail des règles est polynomial à chaque nœud, alors que les sous-arbres qu'elles coupent peuvent
  être exponentiels : sur ces grilles, l'échange est gagnant.
], same: tr[
  On these grids, the rules save about as much time as they take.
][
  Sur ces grilles, les règles font gagner à peu près le temps qu'elles prennent.
], more: tr[
  On these grids the trade does not pay: the baseline has too little search for the rules to save.
][
  Sur ces grilles, l'échange est perdant : la référence cherche trop peu pour que les règles soient
  rentables.
])
#{
  let lost = together.measures.seconds.losses
  if verdict(together, "seconds") == "less" and lost > 0 {
    tr[
      It still loses time on #grids(lost), where the rules cost more than the search that they spare.
    ][
      Il perd cependant du temps sur #grids(lost), où les règles coûtent plus que la recherche évitée.
    ]
  }
}

#explain(learning, "nodes", less: tr[
  Where the rules leave real search to do, learning from dead ends still shortens it.
][
  Là où les règles laissent une vraie recherche, apprendre des impasses la raccourcit encore.
], same: tr[
  Once the rules are on, the heuristic matters little here: it has few choices left to get wrong.
][
  Une fois les règles actives, l'heuristique compte peu ici : il lui reste peu d'occasions de se tromper.
], more: tr[
  Once the rules are on, learning from dead ends does not help here: they may be too few to guide it.
][
  Une fois les règles actives, apprendre des impasses n'aide pas ici : elles sont peut-être trop rares
  pour guider le choix.
])
#explain(fast-graded, "seconds", less: tr[
  `fast` gives up the readable form and the exact counters: it spends no node on a forced cell, and builds
  no list of constraints on small grids. Its lead shows what that freedom is worth.
][
  `fast` renonce à la forme lisible et aux compteurs exacts : il ne dépense aucun nœud pour une case
  forcée, et ne construit pas de liste de contraintes sur les petites grilles. Son avance montre ce que
  vaut cette liberté.
], same: tr[
  These grids leave `fast` no room to show its tuning.
][
  Ces grilles ne laissent pas à `fast` l'occasion de tirer parti de son optimisation.
], more: tr[
  The tuning of `fast` does not pay on these grids.
][
  L'optimisation de `fast` n'est pas rentable sur ces grilles.
])
