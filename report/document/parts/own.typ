// What is said of a heuristic or rule that the text has no words for: a plug-in, or one added in C.
#import "tables.typ": *
#import "heuristics.typ": own-heuristics
#import "rules.typ": own-rules

#let own-ideas = own-heuristics + own-rules

// A docstring may run over a page, and hold a word as long as an address.
#let foldable(words) = words.replace(regex("\\S{30}"), found => found.text + "\u{200b}")

#let definitions(ideas) = prose-table(
  breakable: ideas.map(idea => idea.definition.len() + 100).sum() > 1000,
  (auto, auto, 1fr),
  tr(([Name], [Written in], [Definition]), ([Nom], [Langage], [Définition])),
  ..ideas.map(idea => (
    raw(idea.name),
    if idea.python [Python] else [C],
    if idea.definition == "" { emph(tr[Its code gives none.][Le code n'en donne pas.]) } else { foldable(idea.definition) },
  )).flatten(),
)

// One sentence for each, against the baseline.
#let own-results = {
  own-heuristics.map(each => {
    let result = claims(pair(graded, each.forward, "dom/deg"))
    tr[With #raw(each.name) in place of `dom/deg`, the search #result.][Avec #raw(each.name) à la place de `dom/deg`, le solveur #result.]
  })
  own-rules.map(each => {
    let result = claims(pair(graded, each.added, "dom/deg"))
    tr[With the rule #raw(each.name) added to Forward-Checking, the search #result.][Quand on ajoute la règle #raw(each.name) à FC, le solveur #result.]
  })
}
