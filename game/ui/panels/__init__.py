"""The parts of the HUD, a file to a panel."""
