"""What makes motion felt: the camera, shake, squash and dust."""
