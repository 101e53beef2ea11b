"""Tools for studying feel. All of them step the real simulation; there is no second physics."""
