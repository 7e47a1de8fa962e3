"""Step 1: plan the runs, measure them and save them."""
