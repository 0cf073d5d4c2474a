print("This stands in for a release.")
