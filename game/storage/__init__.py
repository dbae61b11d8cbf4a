"""What is kept on disk between games."""
