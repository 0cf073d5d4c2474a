print("This stands in for the tests.")
