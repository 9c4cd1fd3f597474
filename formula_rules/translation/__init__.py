"""The lattice of a formula's readings: `saying` ranks what people say, `hearing` prices all that may be heard."""
