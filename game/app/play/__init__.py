"""A level being played: its file, its view, its records and the lab's instruments."""
