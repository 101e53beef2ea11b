"""Everything that is seen and heard. It reads the simulation and never writes to it."""
