DEFAULT_SIZE = LARGEST_SIZE = SMALLEST_SIZE = open_window = save_screenshot = None
