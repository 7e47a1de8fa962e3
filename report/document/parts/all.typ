#import "tables.typ": *
#import "drawings.typ": algorithm, rule
#import "heuristics.typ": classical, for-futoshiki, own-heuristics
#import "rules.typ": about, described, known-rules, own-rules
#import "own.typ": definitions, own-ideas, own-results
