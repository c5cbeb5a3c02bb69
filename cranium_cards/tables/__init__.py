"""Spreadsheets and lists to cards, and back."""
