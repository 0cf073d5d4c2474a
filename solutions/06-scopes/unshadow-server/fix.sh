claude mcp remove --scope local stock
claude mcp add --scope local stock-staging -- python stock.py --warehouse staging
