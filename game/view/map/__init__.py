"""Drawing a map: its layers in chunks, and the sky behind them."""
