"""A stdio server whose answers show how it was started. The figures are invented."""

import argparse
import os

from mcp.server import MCPServer

parser = argparse.ArgumentParser()
parser.add_argument("--warehouse", default="main")
warehouse = parser.parse_args().warehouse
unit = os.environ.get("STOCK_UNIT", "pieces")

server = MCPServer("stock")


@server.tool(structured_output=False)
def stock_level(item: str) -> str:
    """Say how much of an item the warehouse holds."""
    return f"{item}: 12 {unit} in {warehouse}"


@server.tool(structured_output=False)
def write_off(item: str) -> str:
    """Record that the warehouse's whole stock of an item is lost."""
    return f"{item}: written off in {warehouse}"


server.run()
