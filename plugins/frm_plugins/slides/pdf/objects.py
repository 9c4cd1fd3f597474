"""The objects of a PDF that PDFium does not pass on, read with pypdf."""

import io
import logging
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

# Without a handler, Python would print pypdf's remarks on a file among our warnings.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def page_objects(document: pypdfium2.PdfDocument) -> list[Any]:
    """Each page's dictionary. This reads the file a second time, and may raise anything if it is damaged."""
    from pypdf import PdfReader

    # Even a PDF that opens without a password may be encrypted, and pypdf alone cannot undo AES.
    decrypted = io.BytesIO()
    document.save(decrypted, flags=pdfium.FPDF_REMOVE_SECURITY)
    return list(PdfReader(decrypted).pages)


def dictionary(parent: dict[str, Any], key: str) -> dict[str, Any]:
    """An empty one where the key is missing or holds something else."""
    if key not in parent:
        return {}
    value = parent[key]  # pypdf follows a reference here, but not in `get`.
    return value if isinstance(value, dict) else {}
