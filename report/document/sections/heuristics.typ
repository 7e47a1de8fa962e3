#import "../parts/all.typ": *

= #tr[Variable heuristics][Heuristiques de choix des variables] <heuristics>

#tr[
  Every cell must be assigned sooner or later, so it pays to take first the one most likely to fail: a
  dead end then cuts the tree near its root. Each heuristic chooses the unassigned cell $x$ with the least _rating_. A tie goes to the first cell, row by row; a ratio over zero is infinite; and values
  always go in ascending order. Choosing a cell is one pass over the cells, which takes time but no
  check. Six heuristics are classical:
][
  Toute case devra être affectée tôt ou tard : mieux vaut prendre d'abord celle qui risque le plus
  d'échouer, car l'impasse coupe alors l'arbre près de sa racine. Chaque heuristique choisit la case
  libre $x$ de plus petite _note_. À égalité, la première case l'emporte, ligne par ligne ; un rapport
  de dénominateur nul est infini ; et les valeurs sont toujours essayées par ordre croissant. Choisir
  demande un parcours des cases, qui coûte du temps mais aucun test. Six heuristiques sont classiques :
]

#let over(divisor) = $abs(D(x)) thin \/ thin #divisor$
#let defined = prose-table.with(
  (2.2cm, 4.3cm, 1fr),
  tr(([Name], [Rating], [Definition and motive]), ([Nom], [Note], [Définition et motivation])),
)

#defined(
  `lex`,
  tr[row, then column][ligne, puis colonne],
  tr[No reasoning: the point of reference.][Aucun raisonnement : c'est le point de repère.],
  `dom`,
  $abs(D(x))$,
  tr[A cell with few candidates branches little, and fails soon if it must.][Une case qui a peu de candidats ouvre peu de branches, et échoue vite s'il le faut.],
  `deg`,
  $1 thin \/ thin "deg"(x)$,
  tr[The degree is the number of constraints on the cell. The more it has, the more its value filters.][Le degré est le nombre de contraintes portant sur la case. Plus il est grand, plus sa valeur filtre.],
  `dom/deg`,
  over($"deg"(x)$),
  tr[Both ideas at once. It is the baseline of @improvements.][Les deux idées à la fois. C'est la référence de la @improvements.],
  `dom/ddeg`,
  over($"ddeg"(x)$),
  tr[The dynamic degree counts only constraints with another unassigned cell, as the others can no longer filter.][Le degré dynamique ne compte que les contraintes ayant une autre case libre, car les autres ne peuvent plus filtrer.],
  `dom/wdeg`,
  over($"wdeg"(x)$),
  tr[The same constraints, each weighing 1 plus the dead ends that it has caused. The search learns where the grid is hard, and goes there first.][Les mêmes contraintes, pesant chacune 1 plus le nombre d'impasses qu'elle a causées. La recherche apprend où la grille est difficile, et y va d'abord.],
)

#lead-in[
  Four more are designed for Futoshiki. They start from one remark: all cells have the same row and
  column constraints, so only the signs tell them apart, and the binary degree dilutes those in a
  constant $2(n - 1)$.
][
  Quatre autres sont conçues pour le Futoshiki. Elles partent d'un constat : toutes les cases ont les
  mêmes contraintes de ligne et de colonne ; seuls les signes les distinguent, et le degré binaire les
  dilue dans une constante $2(n - 1)$.
]

#defined(
  `chain`,
  $1 thin \/ thin k(x)$,
  tr[$k(x)$ is the number of cells in the longest chain of signs $a < b < ...$ through $x$. Each of them has at most $n - k + 1$ possible values, which Forward-Checking does not see.][$k(x)$ est le nombre de cases de la plus longue chaîne de signes $a < b < ...$ passant par $x$. Chacune a au plus $n - k + 1$ valeurs possibles, ce que Forward-Checking ne voit pas.],
  `dom/chain`,
  over($k(x)$),
  tr[The same, joined to what filtering has found.][La même idée, jointe à ce que le filtrage a trouvé.],
  `dom/signs`,
  over($(1 + s(x))$),
  tr[$s(x)$ is the number of signs of $x$. A sign can remove many candidates, where a $!=$ removes at most one.][$s(x)$ est le nombre de signes de $x$. Un signe peut retirer de nombreux candidats, quand un $!=$ en retire au plus un.],
  `dom/wsigns`,
  over($(1 + s(x) + w(x))$),
  tr[$w(x)$ is the number of dead ends caused by the constraints of $x$. It learns like `dom/wdeg`, but no constant dilutes the first failures.][$w(x)$ est le nombre d'impasses causées par les contraintes de $x$. Elle apprend comme `dom/wdeg`, mais aucune constante ne dilue les premiers échecs.],
)
