"""The grid, its solvers and generators, and the record they leave. Needs numpy alone."""
