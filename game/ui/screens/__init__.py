"""What fills the window at any one time."""
