"""Running a class on nbgrader's course folder, exchange and gradebook."""
