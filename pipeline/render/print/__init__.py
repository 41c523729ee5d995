"""Cards and forms on paper and as images. Python prepares JSON, and Typst sets it."""
