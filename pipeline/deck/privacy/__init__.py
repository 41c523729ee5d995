"""Keeps a seller behind a codename: finds names and contact details in text, and masks them."""
