#import "../parts/all.typ": *

= #tr[User manual][Manuel d'utilisation]

== #tr[The puzzle and its file][Le jeu et son fichier]

#tr[
  A Futoshiki of size $n$ is an $n times n$ grid to fill with the values 1 to $n$, so that no value
  repeats in a row or a column. Some values are _given_, and a _sign_ between two neighbours points
  at the lesser one. A `.fut` file holds the size, then the rows, with 0 for an empty cell and `<`
  or `>` between cells (@example). Between two rows comes a line of $n$ characters: `^` if the upper
  cell is less, `v` if it is greater, and `.` for no sign.
][
  Un Futoshiki de taille $n$ est une grille $n times n$ à remplir avec les valeurs de 1 à $n$, sans
  répéter de valeur dans une ligne ni dans une colonne. Certaines valeurs sont _données_, et un
  _signe_ entre deux cases voisines pointe vers la plus petite. Un fichier `.fut` contient la taille,
  puis les lignes, avec 0 pour une case vide et `<` ou `>` entre les cases (@example). Entre deux
  lignes viennent $n$ caractères : `^` si la case du haut est la plus petite, `v` si elle est la plus
  grande, et `.` en l'absence de signe.
]

#figure(
  grid(
    columns: (2.6cm, 4.3cm, 4.3cm),
    gutter: 1cm,
    align: left + horizon,
    raw(sys.inputs.grid, block: true), picture("puzzle"), picture("solution"),
  ),
  kind: image,
  caption: tr[
    The file `grids/example.fut`, the puzzle that it describes, and its solution.
  ][
    Le fichier `grids/example.fut`, la grille qu'il décrit, et sa solution.
  ],
) <example>

== #tr[Installing and solving][Installer et résoudre]

#tr[
  The solvers are written in C, and the command in Python. With Python 3.10 or later and a C
  compiler, run in the project's folder:
][
  Les solveurs sont écrits en C, et la commande en Python. Avec Python 3.10 ou plus récent et un
  compilateur C, lancer dans le dossier du projet :
]

```
python3 -m venv .venv && . .venv/bin/activate && pip install ".[report]"
futoshiki solve grids/example.fut
futoshiki solve grids/example.fut --algorithm fc-binary --heuristic dom/deg --stats
futoshiki solve grids/4x4.fut --algorithm fc-nary --trace
futoshiki compare grids/5x5.fut --algorithm bt-binary,fc-binary --heuristic lex,dom/deg
```

#tr[
  `solve` prints the solution of each input: a file, a folder, or `-` for standard input. `compare`
  tabulates the effort of several settings. Without Python, `make` builds `build/futoshiki`, which
  has the same `solve` and `count`. The options of `solve` are:
][
  `solve` affiche la solution de chaque entrée : un fichier, un dossier, ou `-` pour l'entrée
  standard. `compare` dresse le tableau de l'effort de plusieurs configurations. Sans Python, `make`
  construit `build/futoshiki`, qui offre les mêmes `solve` et `count`. Les options de `solve` sont :
]

#prose-table(
  (auto, 1fr),
  ([Option], tr[Effect][Effet]),
  `--algorithm A`,
  [`bt-binary`, `bt-nary`, `fc-binary`, `fc-nary`, `fc-nary-lazy`, `fc-nary-gac` (@algorithms), `fc-improved` (@rules), #tr[or `fast`, the default][ou `fast`, par défaut]],
  `--heuristic H`,
  tr[The order of the variables (@heuristics). Default: `lex`, or `dom/wdeg` for `fc-improved`][L'ordre des variables (@heuristics). Par défaut `lex`, ou `dom/wdeg` pour `fc-improved`],
  `--rules R,...`,
  tr[The rules of `fc-improved`. Default: all][Les règles de `fc-improved`. Par défaut, toutes],
  [`--stats`, `--json`],
  tr[Add the counters and the time; print one line of JSON a grid][Ajouter les compteurs et le temps ; écrire une ligne de JSON par grille],
  `--trace`,
  tr[Tell each assignment, pruning and backtrack][Détailler chaque affectation, filtrage et retour arrière],
  `--unique`,
  tr[Also tell whether the solution is the only one][Dire aussi si la solution est unique],
  [`--timeout S`, `--max-nodes K`],
  tr[Give up after S seconds or K nodes][Abandonner après S secondes ou K nœuds],
)

#tr[
  The exit code is 0 if all is solved, 1 if a grid has no solution (or several, with `--unique`), 2
  for bad input, and 3 if a limit was reached. A file that cannot be read is named with its line and
  the cause. Other commands count solutions (`count`), make and rate puzzles (`generate`, `grade`),
  reason as a person would (`explain`, `hint`, `check`, `why`), and convert or draw grids (`convert`,
  `render`); `futoshiki --help` lists them.
][
  Le code de sortie vaut 0 si tout est résolu, 1 si une grille n'a pas de solution (ou en a
  plusieurs, avec `--unique`), 2 pour une entrée incorrecte, et 3 si une limite est atteinte. Un
  fichier illisible est signalé avec la ligne et la cause. D'autres commandes comptent les solutions
  (`count`), créent et notent des grilles (`generate`, `grade`), raisonnent comme un joueur
  (`explain`, `hint`, `check`, `why`), convertissent ou dessinent (`convert`, `render`) ;
  `futoshiki --help` en donne la liste.
]

== #tr[Making this report][Produire ce rapport]

#raw(block: true, tr(
  "futoshiki-report                              # on seeded grids, in a few minutes
futoshiki-report --quick my-grids/            # on your grids, in under a minute
futoshiki-report --from futoshiki-report.jsonl --lang fr --csv runs.csv",
  "futoshiki-report --lang fr                    # grilles générées, en quelques minutes
futoshiki-report --lang fr --quick grilles/   # vos grilles, en moins d'une minute
futoshiki-report --from futoshiki-report.jsonl --lang fr --csv mesures.csv",
))

#tr[
  Each run is saved as it ends, so an interrupted command resumes when it is run again. The last
  form rebuilds the report from the saved results alone, and exports them.
][
  Chaque exécution est enregistrée dès qu'elle finit : une commande interrompue reprend quand on la
  relance. La dernière forme reconstruit le rapport à partir des seuls résultats, et les exporte.
]
