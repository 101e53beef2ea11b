"""From keys and pads to one `Intent` a tick."""
