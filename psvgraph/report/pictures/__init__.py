"""The pictures in the page and in exports."""
