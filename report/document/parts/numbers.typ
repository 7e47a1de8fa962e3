// Numbers, in the typography of each language. A lower bound is never rounded up.
#import "data.typ": tr

#let number(value, decimals: 0) = {
  let digits = str(int(calc.round(value * calc.pow(10, decimals))))
  digits = "0" * calc.max(decimals + 1 - digits.len(), 0) + digits
  let point = digits.len() - decimals
  let groups = digits.slice(0, point).clusters().rev().chunks(3)
  groups.map(group => group.rev().join()).rev().join(tr(",", "\u{202f}"))
  if decimals > 0 { tr(".", ",") + digits.slice(point) }
}

#let rounded(value, figures: 2, down: false) = {
  if value <= 0 { return "0" }
  let scale(value) = figures - 1 - calc.floor(calc.log(value) + 1e-9)
  let unit = calc.pow(10.0, -scale(value))
  let kept = unit * if down { calc.floor(value / unit + 1e-6) } else { calc.round(value / unit) }
  number(kept, decimals: calc.max(scale(kept), 0))
}

#let with-unit(value, units, ..options) = {
  let (size, name) = units.find(unit => value >= unit.first())
  rounded(value / calc.max(size, 1e-9), ..options) + "\u{a0}" + name
}

#let duration(seconds, down: false) = {
  with-unit(seconds, ((1, "s"), (1e-3, "ms"), (1e-6, "µs"), (0, "ns")), figures: 3, down: down)
}

// A time that was chosen, and so has no trailing zeros.
#let limit(seconds) = duration(seconds).replace(regex(tr("\\.", ",") + "\\d+"), found => {
  found.text.trim("0", at: end).trim(regex("[.,]"), at: end)
})

#let count(value, down: false) = if value >= if down { 1e4 } else { 1e6 } {
  with-unit(value, ((1e9, "G"), (1e6, "M"), (1e3, "k")), figures: 3, down: down)
} else { number(if down { calc.floor(value) } else { value }) }

#let factor(value, down: false) = {
  rounded(value, figures: if (0.9 < value and value < 1.2) or value >= 100 { 3 } else { 2 }, down: down)
}

#let percent(share) = number(100 * share) + tr("%", "\u{a0}%")

#let amount(estimate, measure) = {
  if not estimate.exact { "≥\u{202f}" }
  (if measure == "seconds" { duration } else { count })(estimate.value, down: not estimate.exact)
}

// French puts zero in the singular.
#let counted(value, english, french) = {
  let plural = if tr(value != 1, value > 1) { "s" }
  number(value) + "\u{a0}" + tr(english, french) + plural
}
#let grids(value) = counted(value, "grid", "grille")
#let square(size) = [#size×#size]
