"""The HTTP service: Flask and gunicorn."""
