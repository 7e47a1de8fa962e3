#import "../parts/all.typ": *

= #tr[Models and algorithms][Modèles et algorithmes] <algorithms>

== #tr[Two models][Deux modèles]

#tr[
  Both models have a variable for each of the $n^2$ cells. The domain $D(x)$ of a cell $x$ is
  ${1, ..., n}$, or the single value of a given; its members are the cell's _candidates_. Each of the
  $s$ signs is a binary constraint $x < y$. The models differ in how they say that a _line_, that is
  a row or a column, repeats no value:
][
  Les deux modèles ont une variable pour chacune des $n^2$ cases. Le domaine $D(x)$ d'une case $x$
  est ${1, ..., n}$, ou la seule valeur donnée ; ses éléments sont les _candidats_ de la case. Chacun
  des $s$ signes est une contrainte binaire $x < y$. Les modèles diffèrent par leur façon de dire
  qu'une _rangée_, c'est-à-dire une ligne ou une colonne, ne répète aucune valeur :
]

#prose-table(
  (auto, 1fr, auto, auto),
  tr(
    ([Model], [A line $x_1, ..., x_n$ is], [Constraints], [Degree of a cell]),
    ([Modèle], [Une rangée $x_1, ..., x_n$ devient], [Contraintes], [Degré d'une case]),
  ),
  tr[binary][binaire],
  [$x_i != x_j$ #tr[for each pair][pour chaque paire] $i < j$],
  $n^2 (n - 1) + s$,
  [$2(n - 1)$ + #tr[its signs][ses signes]],
  tr[n-ary][n-aire],
  [#tr[one constraint][une seule contrainte] $"AllDifferent"(x_1, ..., x_n)$],
  $2n + s$,
  [$2$ + #tr[its signs][ses signes]],
)

#tr[
  They have the same solutions. But the n-ary one can see more: three cells with the candidates
  ${1, 2}$ satisfy each $!=$ taken alone, but not an AllDifferent.
][
  Ils ont les mêmes solutions. Mais le modèle n-aire peut voir davantage : trois cases de candidats
  ${1, 2}$ satisfont chaque $!=$ pris isolément, mais pas un AllDifferent.
]

== #tr[The search loop][La boucle de recherche]

#tr[
  All the algorithms share one iterative depth-first search (@search), and differ in the test
  #smallcaps[Accepts]. A stack holds the cells chosen so far, each with the values still to try. Each
  change of a domain is written on a _trail_, so that it can be undone without copying. Only the
  improved algorithm of @rules ever has a rule due. Captions name the files of `csrc/textbook/` that
  the pseudocode follows.
][
  Tous les algorithmes partagent une même recherche itérative en profondeur (@search), et diffèrent
  par le test #smallcaps[Accepte]. Une pile contient les cases déjà choisies, chacune avec les valeurs
  qui restent à essayer. Toute modification d'un domaine est notée dans un _journal_, pour être
  annulée sans copie. Seul l'algorithme amélioré de la @rules a des règles en attente. Les légendes
  nomment les fichiers de `csrc/textbook/` que suit le pseudo-code.
]

#algorithm(tr[The search (`search.c`).][La recherche (`search.c`).], tr(
  ```
  _stack_ ← empty; _consistent_ ← true
  *loop*
    *if not* _consistent_ *then*
      *if* _stack_ is empty *then return* "no solution"
      unassign the cell on top of _stack_, and undo the pruning that followed it
    *else if* a rule is due *then*
      _consistent_ ← #smallcaps[Apply-Next-Rule]\(); *continue*
    *else if* every cell is assigned *then return* the solution
    *else*
      $x$ ← the unassigned cell that the heuristic prefers
      push $x$, with _untried_\($x$) ← $D(x)$
    $x$ ← the cell on top of _stack_
    *if* _untried_\($x$) is not empty *then*
      take the least value out of _untried_\($x$), and assign it to $x$ // one node
      _consistent_ ← #smallcaps[Accepts]\($x$)
    *else* pop $x$ // one backtrack
  ```,
  ```
  _pile_ ← vide ; _cohérent_ ← vrai
  *répéter*
    *si non* _cohérent_ *alors*
      *si* _pile_ est vide *alors renvoyer* "pas de solution"
      désaffecter la case au sommet de _pile_, et annuler le filtrage qui l'a suivie
    *sinon si* une règle est en attente *alors*
      _cohérent_ ← #smallcaps[Appliquer-Règle]\() ; *continuer*
    *sinon si* toutes les cases sont affectées *alors renvoyer* la solution
    *sinon*
      $x$ ← la case libre que préfère l'heuristique
      empiler $x$, avec _reste_\($x$) ← $D(x)$
    $x$ ← la case au sommet de _pile_
    *si* _reste_\($x$) n'est pas vide *alors*
      retirer de _reste_\($x$) sa plus petite valeur, et l'affecter à $x$ // un nœud
      _cohérent_ ← #smallcaps[Accepte]\($x$)
    *sinon* dépiler $x$ // un retour arrière
  ```,
)) <search>

#tr[
  The search is complete, since it discards only values that cannot extend the current assignment.
  It visits $O(n^(n^2))$ nodes at worst, and its trail holds at most $n^3$ changes. The constraints
  of a cell are always taken in the same order: row, column, then signs.
][
  La recherche est complète, car elle n'écarte que des valeurs qui ne peuvent prolonger l'affectation
  courante. Elle visite au pire $O(n^(n^2))$ nœuds, et son journal contient au plus $n^3$
  modifications. Les contraintes d'une case sont toujours prises dans le même ordre : ligne, colonne,
  puis signes.
]

== Backtrack

#tr[
  Backtrack (BT) looks back: it tests the new value $v(x)$ against the cells already assigned, and
  changes no domain. In the n-ary form, the older values of a line are known to differ, so only the
  new one is compared with them. Either way a node costs $O(n)$ comparisons.
][
  Backtrack (BT) regarde en arrière : il teste la nouvelle valeur $v(x)$ contre les cases déjà
  affectées, et ne modifie aucun domaine. Dans la forme n-aire, les anciennes valeurs d'une rangée
  sont déjà distinctes : seule la nouvelle leur est comparée. Dans les deux cas, un nœud coûte $O(n)$
  comparaisons.
]

#let accepts(name, file) = tr[#smallcaps[Accepts]\($x$) in #name (#file).][#smallcaps[Accepte]\($x$) dans #name (#file).]

#algorithm(accepts(`bt-binary`, `backtrack.c`), tr(
  ```
  *for each* constraint $c$ between $x$ and an assigned cell $y$ *do*
    *if not* $c(v(x), v(y))$ *then return* false // one check, one comparison
  *return* true
  ```,
  ```
  *pour chaque* contrainte $c$ entre $x$ et une case affectée $y$ *faire*
    *si non* $c(v(x), v(y))$ *alors renvoyer* faux // un test, une comparaison
  *renvoyer* vrai
  ```,
))

#algorithm(accepts(`bt-nary`, `backtrack.c`), tr(
  ```
  *for* $L$ *in* the row of $x$, the column of $x$ *do* // one check
    *for each* assigned cell $y != x$ of $L$ *do*
      *if* $v(y) = v(x)$ *then return* false // one comparison
  *return* the result of testing the signs of $x$ as `bt-binary` does
  ```,
  ```
  *pour* $L$ *parmi* la ligne de $x$, la colonne de $x$ *faire* // un test
    *pour chaque* case affectée $y != x$ de $L$ *faire*
      *si* $v(y) = v(x)$ *alors renvoyer* faux // une comparaison
  *renvoyer* le résultat du test des signes de $x$, comme dans `bt-binary`
  ```,
))

== Forward-Checking

#tr[
  Forward-Checking (FC) looks ahead. Assigning $x$ reduces $D(x)$ to ${v(x)}$, and removes from the
  unassigned cells the candidates that this rules out; an empty domain is a dead end. Every candidate
  left agrees with the assigned cells, so no backward test is needed. A node costs $O(n^2)$
  comparisons in the binary form, and $O(n^3)$ in the n-ary one.
][
  Forward-Checking (FC) regarde en avant. Affecter $x$ réduit $D(x)$ à ${v(x)}$, et retire des cases
  libres les candidats que cela exclut ; un domaine vide est une impasse. Tout candidat restant
  s'accorde avec les cases affectées : aucun test arrière n'est nécessaire. Un nœud coûte $O(n^2)$
  comparaisons dans la forme binaire, et $O(n^3)$ dans la forme n-aire.
]

#algorithm(accepts(`fc-binary`, `forward.c`), tr(
  ```
  *for each* constraint $c$ between $x$ and an unassigned cell $y$ *do*
    *for each* $b in D(y)$ *do*
      *if not* $c(v(x), b)$ *then* remove $b$ from $D(y)$ // one check, one comparison
    *if* $D(y)$ is empty *then return* false
  *return* true
  ```,
  ```
  *pour chaque* contrainte $c$ entre $x$ et une case libre $y$ *faire*
    *pour chaque* $b in D(y)$ *faire*
      *si non* $c(v(x), b)$ *alors* retirer $b$ de $D(y)$ // un test, une comparaison
    *si* $D(y)$ est vide *alors renvoyer* faux
  *renvoyer* vrai
  ```,
)) <fc-binary>

#algorithm(accepts(`fc-nary`, `forward.c`), tr(
  ```
  *for* $L$ *in* the row of $x$, the column of $x$ *do*
    *for each* unassigned cell $y$ of $L$ *do* // lines 2 to 6 revise $L$
      *for each* $b in D(y)$ *do* // one check
        *for each* assigned cell $z$ of $L$ *do*
          *if* $b = v(z)$ *then* remove $b$ from $D(y)$; *break* // one comparison
      *if* $D(y)$ is empty *then return* false
  *return* the result of filtering along the signs of $x$ as `fc-binary` does
  ```,
  ```
  *pour* $L$ *parmi* la ligne de $x$, la colonne de $x$ *faire*
    *pour chaque* case libre $y$ de $L$ *faire* // les lignes 2 à 6 révisent $L$
      *pour chaque* $b in D(y)$ *faire* // un test
        *pour chaque* case affectée $z$ de $L$ *faire*
          *si* $b = v(z)$ *alors* retirer $b$ de $D(y)$ ; *sortir* // une comparaison
      *si* $D(y)$ est vide *alors renvoyer* faux
  *renvoyer* le résultat du filtrage selon les signes de $x$, comme dans `fc-binary`
  ```,
)) <fc-nary>

#tr[
  Forward-Checking extends to n-ary constraints in more than one way. Two variants replace the
  revision of @fc-nary, for a line that still has an unassigned cell. The weaker, `fc-nary-lazy`
  (known as nFC0), waits until a single cell is left. The stronger, `fc-nary-gac` (nFC2), enforces
  generalised arc consistency by Régin's method: it keeps only the candidates that belong to some way
  of completing the whole line.
][
  Forward-Checking s'étend aux contraintes n-aires de plusieurs façons. Deux variantes remplacent la
  révision de l'@fc-nary, pour une rangée qui a encore une case libre. La plus faible, `fc-nary-lazy`
  (dite nFC0), attend qu'il ne reste qu'une case. La plus forte, `fc-nary-gac` (nFC2), établit la
  cohérence d'arc généralisée par la méthode de Régin : elle ne garde que les candidats qui permettent
  de compléter toute la rangée.
]

#let revising(name, file) = tr[Revising $L$ in #name (#file).][Révision de $L$ dans #name (#file).]

#algorithm(revising(`fc-nary-lazy`, `forward.c`), tr(
  ```
  *if* $L$ has exactly one unassigned cell $y$ *then*
    *for each* pair of assigned cells $z, z'$ of $L$ *do*
      *if* $v(z) = v(z')$ *then return* false // one comparison; $|D(y)|$ checks if equal
    revise $L$ as `fc-nary` does
  ```,
  ```
  *si* $L$ a exactement une case libre $y$ *alors*
    *pour chaque* paire de cases affectées $z, z'$ de $L$ *faire*
      *si* $v(z) = v(z')$ *alors renvoyer* faux // une comparaison ; $|D(y)|$ tests si égalité
    réviser $L$ comme dans `fc-nary`
  ```,
))

#algorithm(revising(`fc-nary-gac`, `matching.c`), tr(
  ```
  match each cell $y$ of $L$ to a different value $m(y) in D(y)$ // one check for each candidate in $L$
  *if* that is impossible *then return* false
  say that $m(y)$ _leads to_ each value of $D(y)$, and close this relation transitively
  *for each* cell $y$ of $L$, and each $b in D(y)$ *do*
    *if* $b$ does not lead to $m(y)$ *then* remove $b$ from $D(y)$
  ```,
  ```
  coupler les cases $y$ de $L$ à des valeurs distinctes $m(y) in D(y)$ // un test par candidat de $L$
  *si* c'est impossible *alors renvoyer* faux
  dire que $m(y)$ _mène à_ chaque valeur de $D(y)$, et prendre la fermeture transitive
  *pour chaque* case $y$ de $L$, et chaque $b in D(y)$ *faire*
    *si* $b$ ne mène pas à $m(y)$ *alors* retirer $b$ de $D(y)$
  ```,
)) <matching>
