"""The bundled levels, one folder a book."""
