#import "../parts/all.typ": *

= #tr[The improved Forward-Checking][Le Forward-Checking amélioré] <rules>

== #tr[The algorithm][L'algorithme]

#tr[
  Plain Forward-Checking filters only from the cell just assigned, and only one step away.
  `fc-improved` does the same (@fc-binary), then applies rules of the puzzle until none has anything
  left to do; it also applies them before the first node. A rule revises one _unit_ at a time, and
  keeps an _agenda_ of the units that are due. At first all are; afterwards a change of domain wakes
  only those that it concerns (@agendas). Cheap rules come first, and spare the dearer ones work.
][
  Le Forward-Checking simple ne filtre qu'à partir de la case qu'il vient d'affecter, et seulement ses
  voisines. `fc-improved` fait de même (@fc-binary), puis applique des règles du jeu jusqu'à ce
  qu'aucune n'ait plus rien à faire ; il les applique aussi avant le premier nœud. Une règle révise une
  _unité_ à la fois, et tient un _agenda_ des unités en attente. Au départ, toutes le sont ; ensuite,
  une modification de domaine ne réveille que celles qu'elle concerne (@agendas). Les règles peu
  coûteuses passent d'abord, et épargnent du travail aux autres.
]

#algorithm(
  tr[#smallcaps[Apply-Next-Rule]\() (`rules.c`), which @search calls while a rule is due.][#smallcaps[Appliquer-Règle]\() (`rules.c`), qu'appelle l'@search tant qu'une règle est en attente.],
  tr(
    ```
    $r$ ← the first rule of @agendas whose agenda is not empty
    take the first unit $u$ out of that agenda // rows come before columns
    revise $u$ by $r$, putting on the agendas the units that each change of domain wakes
    *if* that met a dead end *then return* false // undoing the node empties the agendas
    *return* true
    ```,
    ```
    $r$ ← la première règle du @agendas dont l'agenda n'est pas vide
    retirer de cet agenda sa première unité $u$ // les lignes avant les colonnes
    réviser $u$ par $r$, en inscrivant aux agendas les unités que réveille chaque modification
    *si* c'est une impasse *alors renvoyer* faux // annuler le nœud vide les agendas
    *renvoyer* vrai
    ```,
  ),
)

#let a-line = tr[a line][une rangée]
#let shrinks = tr[a domain of the line shrinks][un domaine de la rangée diminue]
#let by-another = tr[, except by this revision][, hors de cette révision]
#figure(kind: table, caption: tr[The rules, in their order of priority.][Les règles, par ordre de priorité.], prose-table(
  (auto, auto, 1fr),
  tr(([Rule], [Unit], [Due again when]), ([Règle], [Unité], [De nouveau en attente quand])),
  `givens`, tr[a given][une valeur donnée], tr[never][jamais],
  `naked-singles`, tr[an unassigned cell with one candidate][une case libre à un seul candidat], tr[a cell comes down to one][une case tombe à un candidat],
  `chains`, tr[an unassigned cell with signs][une case libre qui a des signes], tr[its least or greatest candidate goes][elle perd son minimum ou son maximum],
  `hidden-singles`, a-line, shrinks,
  `peaks`, a-line, shrinks,
  `hall-sets`, a-line, shrinks + by-another,
  `fish`, tr[a value][une valeur], tr[a cell loses it][une case la perd] + by-another,
)) <agendas>

#tr[
  The loop ends, since only the loss of a candidate wakes a unit, and there are at most $n^3$ candidates.
  The search stays complete as long as each rule is _sound_: it removes only candidates that belong to
  no solution extending the current assignment.
][
  La boucle se termine, car seule la perte d'un candidat réveille une unité, et il y a au plus $n^3$
  candidats. La recherche reste complète tant que chaque règle est _correcte_ : elle ne retire que des
  candidats absents de toute solution qui prolonge l'affectation courante.
]

== #tr[The rules, and why they are sound][Les règles, et pourquoi elles sont correctes]

#lead-in[
  Each picture shows candidates in a grid of size 5. The rule reasons from the shaded cells, and removes
  the candidates that are struck out.
][
  Chaque dessin montre des candidats dans une grille de taille 5. La règle raisonne à partir des cases
  grisées, et retire les candidats barrés.
]

#rule("givens", tr[
  Each given filters its row, its column and its signs before the search, as if it were assigned. It
  will be, in every solution. Plain Forward-Checking uses a given only on reaching it.
][
  Chaque valeur donnée filtre sa ligne, sa colonne et ses signes avant la recherche, comme si elle était
  affectée. Elle le sera dans toute solution. Le Forward-Checking simple ne s'en sert qu'en l'atteignant.
])

#rule("naked-singles", tr[
  A cell with one candidate takes it in every solution. No value repeats in a line, so the rest of its
  row and column lose that value.
][
  Une case à un seul candidat le prend dans toute solution. Aucune valeur ne se répète dans une rangée :
  le reste de sa ligne et de sa colonne perd donc cette valeur.
])

#rule("chains", tr[
  If $a < b$, every solution has $b > min D(a)$ and $a < max D(b)$. A bound that moves wakes the next
  cell, so bounds travel along the whole chain. This is arc consistency on the signs.
][
  Si $a < b$, toute solution vérifie $b > min D(a)$ et $a < max D(b)$. Une borne qui bouge réveille la
  case suivante : les bornes parcourent toute la chaîne. C'est la cohérence d'arc sur les signes.
])

#rule("hidden-singles", tr[
  A line has $n$ different values out of $n$, so it holds them all. A value that fits in one cell only,
  here 5, must go there. One that fits nowhere, or two that need the same cell, are a dead end.
][
  Une rangée a $n$ valeurs distinctes parmi $n$ : elle les contient toutes. Une valeur qui n'a qu'une
  place, ici 5, doit s'y mettre. Une valeur sans place, ou deux valeurs pour une seule case, font une
  impasse.
])

#rule("peaks", tr[
  A cell from which signs descend both ways along a line exceeds the $k$ cells of those slopes. They
  share the line, so they take $k$ different values, and the peak exceeds the $k$-th least of their
  candidates. Here it is at least 4, where `chains` gives 3. Valleys are the mirror image.
][
  Une case d'où les signes descendent des deux côtés d'une rangée dépasse les $k$ cases de ces pentes.
  Étant dans la même rangée, elles prennent $k$ valeurs distinctes : le sommet dépasse donc le
  $k$#super[e] plus petit de leurs candidats. Ici il vaut au moins 4, quand `chains` donne 3. Les creux
  sont symétriques.
])

#rule("hall-sets", tr[
  If $k$ cells of a line have only $k$ candidates between them, they use them all up, so the other cells
  lose them. By Hall's theorem, the matching of @matching finds the effect of all such sets at once.
][
  Si $k$ cases d'une rangée n'ont à elles toutes que $k$ candidats, elles les épuisent : les autres
  cases les perdent. D'après le théorème de Hall, le couplage de l'@matching trouve d'un coup l'effet de
  tous ces ensembles.
])

#rule("fish", tr[
  A value stands once in each row and once in each column. If in $k$ rows it fits only in the same $k$
  columns, those rows use the columns up, so the other rows lose the value there. Here the first two rows
  take the 1s of columns 1 and 4. It is the same matching again, of rows to columns.
][
  Une valeur figure une fois par ligne et une fois par colonne. Si, dans $k$ lignes, elle n'a de place
  que dans les mêmes $k$ colonnes, ces lignes épuisent ces colonnes : les autres lignes y perdent la
  valeur. Ici, les deux premières lignes prennent les 1 des colonnes 1 et 4. C'est encore un couplage,
  des lignes aux colonnes.
])

#tr[
  The rules overlap: `hall-sets` finds all that both kinds of singles do, and `naked-singles` with
  `chains` all that `givens` does. So @improvements measures each rule twice: added alone, and removed
  alone.
][
  Les règles se recouvrent : `hall-sets` trouve tout ce que trouvent `naked-singles` et `hidden-singles`,
  et `naked-singles` avec `chains` tout ce que trouve `givens`. La @improvements mesure donc chaque règle
  deux fois : ajoutée seule, et retirée seule.
]
