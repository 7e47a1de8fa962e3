#import "../parts/all.typ": *

== #tr[Our own additions][Nos ajouts]

#let rows = {
  ("dom/deg": tr[baseline][référence])
  for each in own-heuristics { ((each.forward): raw(each.name)) }
  for each in own-rules { ((each.added): [\+ #raw(each.name)]) }
}

#tr[
  Each addition has its rows and its curves above. @own sets them beside the baseline, and each is then put to a
  harder test.
][
  Chacun de nos ajouts figure dans les tableaux et les courbes qui précèdent. Le @own les rassemble à côté de la
  référence ; nous les confrontons ensuite à ce que le solveur fait déjà de mieux.
]

#overall(
  tr[
    Our additions on #suite("graded").#if with-python [ A time marked \* includes Python, and is not to be compared.]
  ][
    Nos ajouts sur #suite("graded").#if with-python [ Les temps marqués d'un \* incluent Python et ne sont pas comparables aux autres.]
  ],
  graded,
  rows.keys(),
  setting => rows.at(setting),
) <own>

#let harder = {
  own-heuristics.map(each => {
    let rival = ranked(graded, orders).find(order => order != each.forward)
    let result = claims(pair(graded, each.forward, rival))
    tr[
      With it in place of #order-name(rival), the best-ranked of the others, the search #result.
    ][
      Quand elle remplace #order-name(rival), la mieux classée des autres heuristiques, il #result.
    ]
  })
  own-rules.map(each => {
    let result = claims(pair(hard, each.having, each.lacking))
    tr[
      With it added to the other default rules, on #suite("hard"), the search #result.
    ][
      Quand on l'ajoute aux autres règles par défaut, sur #suite("hard"), il #result.
    ]
  })
}
#for (first, second) in own-results.zip(harder) [- #first #second]
