# BEGIN SOLUTION: Add stock, for everyone who clones the project.
claude mcp add --scope project stock -- python stock.py --warehouse leeds
# END SOLUTION

# BEGIN SOLUTION: Add trial, for you in this project.
claude mcp add --scope local trial -- python stock.py --warehouse staging
# END SOLUTION

# BEGIN SOLUTION: Add pantry, for you in every project.
claude mcp add --scope user pantry -- python "$HOME/stock.py" --warehouse home
# END SOLUTION
