claude mcp add --scope project --transport http tracking 'http://127.0.0.1:${TRACKING_PORT}/mcp'
claude mcp add --scope local stock --env STOCK_UNIT=cartons -- python stock.py --warehouse staging
