"""The HTTP service and the tablet page."""
