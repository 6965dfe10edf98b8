"""Frozen values and no rules. This package imports nothing else of ours."""
