#import "tables.typ": *
#import "drawings.typ": algorithm, rule
