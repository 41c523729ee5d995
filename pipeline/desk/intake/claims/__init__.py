"""Cuts a snapshot's text into candidate claims. It needs no rules, and nothing but that text."""
