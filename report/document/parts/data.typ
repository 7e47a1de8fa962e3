// What Python hands over: see `Facts` in report/analysis.
#let lang = sys.inputs.lang
#let facts = json(bytes(sys.inputs.facts))
#let figures = json(bytes(sys.inputs.figures))
#let (easy, graded, hard, density) = facts.studies
#let (method, heuristics, rules) = facts
#let supplied = facts.user_grids.len() > 0

#let busy = method.cpu_share != none and method.cpu_share < 0.8
#let with-python = (heuristics + rules).any(idea => idea.python)
// Whether Backtrack ran with every heuristic, and the runs tell how far they got.
#let guided = heuristics.all(each => each.backtrack in easy.settings)

// The two languages stand side by side, so that they state the same facts on the same conditions.
#let tr(english, french) = if lang == "fr" { french } else { english }

#let listing(items) = items.join(", ", last: tr(" and ", " et "))

#let orders = heuristics.map(each => each.forward)
#let ladder = ("bt-binary", "fc-binary", "dom/deg", "dom/wdeg", "fc-improved", "fast")
#let finalists = ("dom/deg", "dom/wdeg", "all-rules", "fc-improved", "fast")

// A setting by its heuristic alone, then with its algorithm.
#let order-name(setting) = raw(facts.options.at(setting).heuristic)
#let full-name(setting) = {
  let (algorithm, heuristic) = facts.options.at(setting)
  (algorithm, heuristic).filter(each => each != none).map(each => box(raw(each))).join("\u{a0}+\u{a0}")
}

#let compared(study, setting, base) = setting in study.comparisons.at(base, default: (:))
#let pair(study, setting, base) = study.comparisons.at(base).at(setting)
#let ranked(study, settings) = study.ranking.filter(setting => setting in settings)
