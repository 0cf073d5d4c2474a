# What you ran over the past month. It has already happened when fix.sh starts.
claude mcp add --scope user stock -- python "$HOME/stock.py" --warehouse home
claude mcp add stock -- python stock.py --warehouse staging
claude mcp add --scope project stock -- python stock.py --warehouse leeds
