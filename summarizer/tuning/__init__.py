"""Choosing settings with evidence: presets, explanations, marks, fitting and evaluation."""
