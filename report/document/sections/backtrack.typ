#import "../parts/all.typ": *

= #tr[Backtrack against Forward-Checking][Backtrack contre Forward-Checking] <backtrack>

#tr[
  Here and in @models, cells are taken row by row (`lex`), so that the algorithms explore the same
  tree and differ only in how much of it they cut. The runs are on #suite("easy"). @bt-fc sums them
  up, and @basics-solved shows how many grids each algorithm finishes in a given time.
][
  Ici et dans la @models, les cases sont prises ligne par ligne (`lex`) : les algorithmes explorent le
  même arbre, et ne diffèrent que par ce qu'ils en coupent. Les exécutions portent sur #suite("easy").
  Le @bt-fc les résume, et la @basics-solved montre combien de grilles chaque algorithme termine en un
  temps donné.
]

#let binary = pair(easy, "fc-binary", "bt-binary")
#let nary = pair(easy, "fc-nary", "bt-nary")

#paired(
  tr[Forward-Checking against Backtrack, grid by grid.][Forward-Checking face à Backtrack, grille par grille.],
  easy,
  (([`fc-binary` / `bt-binary`], binary), ([`fc-nary` / `bt-nary`], nary)),
) <bt-fc>

#plot("basics-solved", tr[
  Share of grids finished within a given time, with `lex`, on #suite("easy"). Higher and further left is better.
][
  Part des grilles terminées en un temps donné, avec `lex`, sur #suite("easy"). Les meilleures courbes
  sont en haut à gauche.
]) <basics-solved>

#for (name, comparison, title) in (
  ("binary", binary, tr[Binary model][Modèle binaire]),
  ("nary", nary, tr[N-ary model][Modèle n-aire]),
) {
  let (setting: fc, base: bt) = comparison
  let (numbers, curves) = (label(name + "-table"), label(name + "-curves"))
  [== #title]
  tr[
    Against #raw(bt), #raw(fc) #claims(comparison). It finishes #finishes(easy, fc), against
    #easy.settings.at(bt).finished (#ref(numbers), #ref(curves)).
  ][
    Face à #raw(bt), #raw(fc) #claims(comparison). Il termine #finishes(easy, fc), contre
    #easy.settings.at(bt).finished (#ref(numbers), #ref(curves)).
  ]
  trend(easy, fc, bt)
  [ ]
  node-costs(easy, fc, bt)
  [#by-size(
    [#title#tr[: medians of Backtrack (BT) and Forward-Checking (FC).][ : médianes de Backtrack (BT) et de Forward-Checking (FC).]],
    easy,
    ((bt): [BT], (fc): [FC]),
  ) #numbers]
  [#plot(name, [#title#tr[: effort against size. Medians and quartiles; a hollow mark is a lower bound.][ : effort selon la taille. Médianes et quartiles ; une marque creuse est un minorant.]]) #curves]
}

== #tr[Interpretation][Interprétation]

#tr[
  *Nodes.* Under a fixed order, Forward-Checking cannot visit more nodes than Backtrack, in either
  model: it tries only values that would pass Backtrack's test.
][
  *Nœuds.* À ordre fixé, Forward-Checking ne peut visiter plus de nœuds que Backtrack, quel que soit le
  modèle : il n'essaie que des valeurs qui passeraient le test de Backtrack.
]
#theorem(if nary.measures.nodes.losses > binary.measures.nodes.losses { nary } else { binary })
#explain(binary, "nodes", less: tr[
  The saving has two sources. A value that clashes with an assigned cell is never tried. And a dead end
  shows as soon as any cell loses its last candidate, whereas Backtrack notices only on reaching that
  cell, and then fails there again for each way of filling the cells in between.
][
  L'économie a deux sources. Une valeur en conflit avec une case affectée n'est jamais essayée. Et une
  impasse se voit dès qu'une case perd son dernier candidat, alors que Backtrack ne la découvre qu'en
  atteignant cette case, puis y échoue de nouveau pour chaque remplissage des cases intermédiaires.
], same: tr[
  There is little to save on these grids: few wrong values are tried before the answer.
][
  Il y a peu à gagner sur ces grilles : peu de valeurs fausses sont essayées avant la réponse.
])

#tr[
  *Checks and time.* Looking ahead has a price: Forward-Checking tests every candidate of every
  unassigned neighbour, while Backtrack tests one value and stops at the first clash.
][
  *Tests et temps.* Anticiper a un prix : Forward-Checking teste chaque candidat de chaque voisine
  libre, quand Backtrack teste une seule valeur et s'arrête au premier conflit.
]
#let (paid-binary, paid-nary) = (binary, nary).map(each => {
  ("checks", "seconds").map(measure => verdict(each, measure))
})
#let cases = if paid-binary == paid-nary { ((paid-binary, tr[In both models][Dans les deux modèles]),) } else {
  ((paid-binary, tr[In the binary model][Dans le modèle binaire]), (paid-nary, tr[In the n-ary model][Dans le modèle n-aire]))
}
#for (paid, model) in cases {
  if paid == ("less", "less") {
    tr[#model, the smaller tree repays it both in checks and in time. ][#model, l'arbre plus petit le rembourse en tests comme en temps. ]
  } else if paid.last() == "less" {
    tr[#model, it is repaid in time, though the checks do not show it: the C tests a whole domain at once. ][#model, il est remboursé en temps sans que les tests le montrent, car le code C teste tout un domaine à la fois. ]
  } else if paid.last() == "unknown" {
    tr[#model, too many runs were stopped to tell whether it is repaid. ][#model, trop d'exécutions sont arrêtées pour dire s'il est remboursé. ]
  } else {
    tr[#model, it is not repaid in time: too little of the tree is cut to make up for the work at each node. ][#model, il n'est pas remboursé en temps : l'arbre est trop peu réduit pour compenser le travail fait à chaque nœud. ]
  }
}
#if (binary, nary).all(each => verdict(each, "nodes") == "less" and verdict(each, "checks") == "less" and each.measures.checks.factor < each.measures.nodes.factor) {
  tr[This price is why the gain is smaller in checks than in nodes.][Ce prix explique que le gain soit plus faible en tests qu'en nœuds.]
}
