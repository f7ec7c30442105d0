"""Stance vectors into agreement, orthogonality and disagreement."""
