claude mcp remove --scope user stock
