"""The lattice for matching: what people say, and beyond it what they leave out, swap or are misheard as."""
