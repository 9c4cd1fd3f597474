"""Mathematics typed as ordinary text, for the readers of Office files, PDFs and Markdown."""
