#import "../parts/all.typ": *

#show figure: set block(breakable: facts.user_grids.len() > 20)

#heading(numbering: none, tr[Appendix: the supplied grids][Annexe : les grilles fournies])

#let numbered = facts.user_grids.enumerate(start: 1)
#let short-names = facts.user_grids.all(each => each.name.clusters().len() <= 16)
// A long name is cut into pieces, between which a line may break.
#let name(each) = each.name.clusters().chunks(58).map(piece => raw(piece.join())).join(linebreak())

#results(
  tr[The supplied grids.][Les grilles fournies.],
  tr(([No.], [Name], [Size], [Givens], [Signs], [Solvable]), ([N#super[o]], [Nom], [Taille], [Préremplies], [Inégalités], [Solution])).map(strong),
  numbered.map(((index, each)) => (
    [#index],
    name(each),
    square(each.size),
    number(each.givens),
    number(each.signs),
    (solved: tr[yes][oui], unsolvable: tr[no][non], stopped: [?]).at(each.status),
  )),
  depth: 1,
  labels: 2,
)

#for measure in three {
  let settings = ("bt-binary", "bt-nary", "fc-binary", "fc-nary", "dom/deg", "dom/wdeg")
  settings += ("all-rules", "fc-improved") + if measure == "seconds" { ("fast",) }
  results(
    titles.at(measure) + tr[ for each grid; ≥ marks a stopped run.][ pour chaque grille ; ≥ signale une exécution interrompue.],
    (
      tall(if short-names { tr[Name][Nom] } else { tr[No.][N#super[o]] }),
      over(2, [BT, `lex`]),
      over(2, [FC, `lex`]),
      over(2, `fc-binary`),
      over(2, `fc-improved`),
      ..if measure == "seconds" { (tall(`fast`),) },
      ..(tr[binary][binaire], tr[n-ary][n-aire]) * 2,
      ..(`dom/deg`, `dom/wdeg`) * 2,
    ),
    numbered.map(((index, each)) => (
      if short-names { name(each) } else [#index],
      ..settings.map(setting => {
        let run = each.runs.at(setting)
        amount((value: run.at(measure), exact: run.status != "stopped"), measure)
      }),
    )),
  )
}

#if guided {
  let settings = ("bt-binary", "bt:dom/deg", "bt:dom/wdeg", "fc-binary", "dom/deg", "dom/wdeg")
  results(
    tr[
      How far each run got: the most cells assigned with no dead end. A dash marks a finished run.
    ][
      Avancement de chaque exécution : taille de la plus grande affectation consistante atteinte. Un tiret
      signale une grille résolue.
    ],
    (
      tall(if short-names { tr[Name][Nom] } else { tr[No.][N#super[o]] }),
      tall(tr[Cells][Cases]),
      over(3, `bt-binary`),
      over(3, `fc-binary`),
      ..settings.map(order-name),
    ),
    numbered.map(((index, each)) => (
      if short-names { name(each) } else [#index],
      number(each.size * each.size),
      ..settings.map(setting => {
        let (status, deepest) = each.runs.at(setting)
        if status != "stopped" [–] else if deepest == none [?] else { number(deepest) }
      }),
    )),
  )
}
