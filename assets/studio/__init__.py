"""The programs that make every picture and sound in assets/."""
