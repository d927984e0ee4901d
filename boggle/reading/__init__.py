"""From a file or a text to its boards."""
