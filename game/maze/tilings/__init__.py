"""How tiles are numbered, and which lie side by side. A tiling knows nothing of walking."""
