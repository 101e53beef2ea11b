"""Everything that people type or the game saves: settings, profile, scripts and replays."""
