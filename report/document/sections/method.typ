#import "../parts/all.typ": *

= #tr[Method][Méthode] <method>

== #tr[Measures][Mesures]

#lead-in[
  A _setting_ is an algorithm with its heuristic and rules, and a _run_ is one setting on one grid. It _finishes_ when it finds a first solution or proves that
  there is none; otherwise the time limit _stops_ it. We measure:
][
  Une _configuration_ est un algorithme muni de son heuristique et de ses règles. Une _exécution_
  applique une configuration à une grille. Elle _se termine_ quand elle trouve une
  première solution ou prouve qu'il n'y en a pas ; sinon, la limite de temps l'_arrête_. Nous mesurons :
]

#tr[
  / Time: elapsed in the C library, from building the constraints to the answer.
  / Nodes: values tried for a variable, consistent or not. A cell with a single candidate still costs
    its node, so a solution costs at least $n^2$.
  / Checks: evaluations of one constraint on one tuple. Filtering that does not go tuple by tuple is
    charged one check, and one comparison, for each candidate that it reads.
  / Comparisons: between two values. A binary check is one comparison, but an n-ary check hides several.

  The C keeps a domain in one machine word and filters it in one operation, while the counters charge
  what the pseudocode would do. So counters describe the algorithm, and time this implementation.
][
  / Temps: durée écoulée dans la bibliothèque C, de la construction des contraintes à la réponse.
  / Nœuds: valeurs essayées pour une variable, cohérentes ou non. Une case à un seul candidat
    coûte aussi son nœud : une solution en coûte donc au moins $n^2$.
  / Tests: évaluations d'une contrainte sur un tuple. Un filtrage qui ne procède pas tuple par
    tuple compte un test, et une comparaison, par candidat lu.
  / Comparaisons: entre deux valeurs. Un test binaire en fait une ; un test n-aire en cache plusieurs.

  Le code C range un domaine dans un mot machine et le filtre en une opération, tandis que les
  compteurs suivent le pseudo-code. Ils décrivent donc l'algorithme, et le temps cette implémentation.
]

== #tr[Grids, machine and protocol][Grilles, machine et protocole]

#if supplied {
  tr[
    The comparisons use #suite("easy"), which the appendix lists by name. The study of density
    (@density) needs grids of its own, drawn from seed #method.seed.
  ][
    Les comparaisons portent sur #suite("easy"), dont l'annexe donne la liste. L'étude de la densité
    (@density) demande ses propres grilles, tirées avec la graine #method.seed.
  ]
} else {
  tr[
    No one set of grids suits algorithms this far apart, so there are four (@suites), all drawn from
    seed #method.seed. The first three come from `futoshiki generate`, and have one solution each. The
    _easy_ ones leave Backtrack a chance. The _graded_ ones mix the generator's five difficulties in
    equal parts. The _hard_ ones are of its top difficulty, with no clue to spare. The last set serves
    @density.
  ][
    Aucun jeu de grilles ne convient seul à des algorithmes aussi éloignés : il y en a donc quatre
    (@suites), tous tirés avec la graine #method.seed. Les trois premiers viennent de
    `futoshiki generate`, et leurs grilles ont une solution unique. Les _faciles_ laissent sa chance à
    Backtrack. Les _graduées_ mêlent à parts égales les cinq niveaux du générateur. Les _difficiles_
    sont du plus haut niveau, sans aucun indice superflu. Le dernier jeu sert à la @density.
  ]
}

#let suites = if supplied { ((tr[Supplied][Fournies], easy),) } else {
  ((tr[Easy][Faciles], easy), (tr[Graded][Graduées], graded), (tr[Hard][Difficiles], hard))
}
#let span(values) = {
  (calc.min(..values), calc.max(..values)).dedup().map(number).join(tr(" to ", " à "))
}

#results(
  tr[The sets of grids. A point is one size, or one density. Givens and signs are medians.][Les jeux de grilles. Un point est une taille, ou une densité. Valeurs données et signes sont des médianes.],
  tr(
    ([Set], [Grids], [Sizes], [Per point], [Givens], [Signs], [Time limit]),
    ([Jeu], [Grilles], [Tailles], [Par point], [Données], [Signes], [Limite]),
  ).map(strong),
  (..suites, (tr[Density][Densité], density)).map(((name, study)) => (
    name,
    number(study.grids),
    span(study.sizes),
    span(study.groups.map(group => group.grids)),
    number(study.givens),
    number(study.signs),
    limit(study.timeout),
  )),
  depth: 1,
) <suites>

#tr[
  The machine (#method.machine) ran #method.program, #counted(method.jobs, "run", "") at a time. The settings of a grid run one after another, and the grids in a shuffled order, so that a
  drift in speed favours none.
  #if method.repeated > 0 [
    The shortest runs (#number(method.repeated) of them) were made
    #span((method.least_repeats, method.most_repeats)) times each, with the same counters each time. We
    keep the least time, since noise only adds to it; the median repeat was typically
    #percent(method.noise) slower.
  ]
  #if method.cpu_share != none [The long runs had #percent(method.cpu_share) of a core to themselves.]
  Of #number(method.runs) runs, #number(method.solved) found a solution, #number(method.unsolvable)
  proved that there is none, and #number(method.stopped) reached the limit. Every solution passed a
  checker that shares no code with the solvers, and all the finished runs of a grid agree on whether
  it has one.
][
  La machine (#method.machine.replace("logical cores", "cœurs logiques")) a fait tourner #method.program, à
  raison de #counted(method.jobs, "", "exécution") à la fois. Les configurations d'une grille se suivent,
  et les grilles passent dans un ordre aléatoire, pour qu'une dérive de vitesse n'en favorise aucune.
  #if method.repeated > 0 [
    Les exécutions les plus courtes (#number(method.repeated)) ont été faites
    #span((method.least_repeats, method.most_repeats)) fois, avec les mêmes compteurs à chaque fois. Nous
    gardons le plus petit temps, car le bruit ne fait qu'y ajouter ; la répétition médiane le dépasse
    typiquement de #percent(method.noise).
  ]
  #if method.cpu_share != none [Les exécutions longues ont disposé de #percent(method.cpu_share) d'un cœur.]
  Les #number(method.runs) exécutions ont donné #counted(method.solved, "", "solution"),
  #counted(method.unsolvable, "", "preuve") d'absence de solution et
  #counted(method.stopped, "", "arrêt") sur la limite. Chaque solution a passé un vérificateur qui ne
  partage aucun code avec les solveurs, et toutes les exécutions terminées d'une grille s'accordent sur
  l'existence d'une solution.
]

== #tr[Reading the results][Lire les résultats] <reading>

#tr[
  The cost of a search varies over orders of magnitude, so we give medians and quartiles, on
  logarithmic axes. A stopped run is neither dropped nor counted as finished: its cost is known only
  to be at least what it had spent, and each statistic carries that doubt along.

  - *Medians.* One that depends on a stopped run is a lower bound: ≥ in a table, and a hollow mark on a
    curve. Vertical bars join the quartiles, and may likewise fall short. k, M and G stand for $10^3$, $10^6$ and $10^9$.
  - *Ratios.* Two settings are compared grid by grid, and we give the median of the ratios. ÷~3 means a
    third of the cost, ×~3 three times the cost, and ÷~3+ a third or less. $=$ means that no grid shows a
    difference, ≈ a median within #percent(method.count_margin) (#percent(method.time_margin) for time), and
    a question mark that the limit hides the answer. A grid on which both runs were stopped is _open_:
    it has no ratio, and is counted apart. In ratios and curves, a count of zero is taken as 1.
  - *Scores.* Beside the ratios, _Finished_ counts the grids that the setting under test finishes, and
    a score of 12:3 means a lower cost on 12 grids and a higher one on 3. A † marks a ratio whose score
    fails a two-sided binomial test at #percent(method.significance).
  - *Rankings* go by the number of grids finished, then by total time.
][
  Le coût d'une recherche varie de plusieurs ordres de grandeur : nous donnons donc des médianes et des
  quartiles, sur des axes logarithmiques. Une exécution arrêtée n'est ni écartée ni comptée comme
  terminée : on sait seulement que son coût atteint ce qu'elle a dépensé, et chaque statistique en
  tient compte.

  - *Médianes.* Celle qui dépend d'une exécution arrêtée est un minorant : ≥ dans un tableau, marque
    creuse sur une courbe. Les barres verticales relient les quartiles, qui peuvent aussi être des
    minorants. k, M et G valent $10^3$, $10^6$ et $10^9$.
  - *Rapports.* Deux configurations se comparent grille par grille, et nous donnons la médiane des
    rapports. ÷~3 signifie un coût divisé par 3, ×~3 un coût triplé, et ÷~3+ un coût divisé par 3 au
    moins. $=$ indique qu'aucune grille ne les départage, ≈ un écart médian d'au plus
    #percent(method.count_margin) (#percent(method.time_margin) pour le temps), et un point
    d'interrogation que la limite cache la réponse. Une grille où les deux exécutions sont arrêtées est
    _indécise_ : sans rapport, elle est comptée à part. Dans les rapports et les courbes, un compteur
    nul est pris égal à 1.
  - *Scores.* À côté des rapports, _Terminées_ compte les grilles que termine la configuration étudiée,
    et un score de 12:3 signifie un coût moindre sur 12 grilles et supérieur sur 3. Un † marque un rapport
    dont le score échoue au test binomial bilatéral à #percent(method.significance).
  - *Classements.* Ils suivent le nombre de grilles terminées, puis le temps total.
]
