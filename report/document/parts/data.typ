// What Python hands over: see `Facts` in report/analysis.
#let lang = sys.inputs.lang
#let facts = json(bytes(sys.inputs.facts))
#let figures = json(bytes(sys.inputs.figures))
#let (easy, graded, hard, density) = facts.studies
#let method = facts.method
#let supplied = facts.user_grids.len() > 0

#let busy = method.cpu_share != none and method.cpu_share < 0.8

// The two languages stand side by side, so that they state the same facts on the same conditions.
#let tr(english, french) = if lang == "fr" { french } else { english }

#let listing(items) = items.join(", ", last: tr(" and ", " et "))

#let rules = ("givens", "naked-singles", "chains", "hidden-singles", "peaks", "hall-sets", "fish")
#let classic-orders = ("fc-binary", "dom", "deg", "dom/deg", "dom/ddeg", "dom/wdeg")
#let own-orders = ("chain", "dom/chain", "dom/signs", "dom/wsigns")
#let ladder = ("bt-binary", "fc-binary", "dom/deg", "dom/wdeg", "fc-improved", "fast")
#let finalists = ("dom/deg", "dom/wdeg", "all-rules", "fc-improved", "fast")

// A setting by its heuristic alone, then by all its options.
#let order-name(setting) = raw(if setting == "fc-binary" { "lex" } else { setting })
#let full-name(setting) = {
  let options = (
    bt-binary: ("bt-binary", "lex"),
    fc-binary: ("fc-binary", "lex"),
    all-rules: ("fc-improved", "dom/deg"),
    fc-improved: ("fc-improved", "dom/wdeg"),
    fast: ("fast",),
  ).at(setting, default: ("fc-binary", setting))
  options.map(option => box(raw(option))).join("\u{a0}+\u{a0}")
}

#let pair(study, setting, base) = study.comparisons.at(base).at(setting)
#let ranked(study, settings) = study.ranking.filter(setting => setting in settings)
