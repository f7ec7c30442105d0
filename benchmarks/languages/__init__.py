"""Fitting and measuring in other languages than English."""
