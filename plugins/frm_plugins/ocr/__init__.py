"""Formulae that are pictures: finding them on a page, having them read, and doubting what comes back."""
