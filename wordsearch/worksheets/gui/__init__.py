"""The dialogs that make and print worksheets."""
