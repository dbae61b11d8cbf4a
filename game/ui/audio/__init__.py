"""What the player hears. It only ever looks at the game, and has dice of its own."""
