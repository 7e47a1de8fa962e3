"""The C library as Python objects. `futoshiki.solving` is its public face."""
