"""The tutorial. Its step is worked out afresh from the game and the interface, so the player can do anything."""
