"""The built-in player. It sees queries and sends commands, as a person does."""
