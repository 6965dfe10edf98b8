"""HTML for notebooks: plain elements with inline styles, which an untrusted notebook keeps."""
