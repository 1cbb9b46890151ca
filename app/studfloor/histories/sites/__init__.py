"""The text that poker sites write. Each site's file gives its wording; the rest is shared."""
