"""Content, read from packs. A file's path is its id; there is no registry."""

from archlab.catalog.catalog import Catalog
from archlab.catalog.pack_lists import PackList, catalog_of, course

__all__ = ["Catalog", "PackList", "catalog_of", "course"]
