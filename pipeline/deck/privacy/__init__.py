"""Keeps a seller behind her codename: finds names and contact details in text, and masks them."""
