# The size, then rows of cells (0 is empty). Between two rows, a character a column:
# ^ if the upper cell is less, v if it is greater, . for no sign.
5
0 0>0 0 0
..^..
0<0 0 0 5
.....
1 0>0<0 0
.....
0 0 0 0 0
...^v
0 1 0 0 0
