"""What lies over the play: text, the HUD, signs and the lab's overlay."""
