"""Measures the detector against labelled text."""
