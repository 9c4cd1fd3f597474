"""The tools for packs: make, check, install and list them."""
