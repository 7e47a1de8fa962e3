# No solution, although no two clues clash directly.
5
0<0<0 0 0
.....
1 0 0>0>0
....v
0 0 0>0 0
.^...
0>0 0 0 4
.....
0 0 0>0 0
