"""Playing the app in a browser, and saving the way to a frame as a scene."""
