"""An app's strings: PO files, placeholders and plurals."""
