"""What any layer may use: errors, paths, files, progress, downloads and plain statistics."""
