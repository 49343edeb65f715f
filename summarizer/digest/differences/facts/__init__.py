"""Figures and dates as typed facts: what is counted or dated, of whom, where and when."""
