# One solution.
4
0 0 0 0
vv..
0 0>0 0
....
0 0 0 2
..v.
0 0 0>0
