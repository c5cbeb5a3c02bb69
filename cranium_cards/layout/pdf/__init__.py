"""Pages to PDF. The same pages give the same bytes."""

from cranium_cards.layout.pdf.paint import pdf_bytes

__all__ = ["pdf_bytes"]
