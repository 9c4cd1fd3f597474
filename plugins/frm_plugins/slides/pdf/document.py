"""Opens a PDF, or says why it cannot be opened."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2
import pypdfium2.raw as pdfium

from formula_rules.io.source import Source

MAX_PAGES = 3000

# PDFium is not thread-safe, not even across documents.
_PDFIUM = threading.RLock()


@contextmanager
def opened(source: Source) -> Iterator[pypdfium2.PdfDocument]:
    """The document, with PDFium kept to this thread until the block ends."""
    with _PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(source.data)) as document:
                if len(document) > MAX_PAGES:
                    raise source.error(f"has {len(document):,} pages, more than the limit of {MAX_PAGES:,}")
                yield document
        except pypdfium2.PdfiumError as error:
            raise source.error(_cause(source, getattr(error, "err_code", None))) from None


def _cause(source: Source, code: int | None) -> str:
    if code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
        return "is an encrypted PDF; open it with its password and save a copy without one"
    if b"%PDF-" not in source.data[:1024]:
        return "is not a PDF" if source.data else "is empty"
    return "is a damaged or cut-off PDF; download or export it again"
