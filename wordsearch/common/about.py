"""The product's name and version."""

NAME = "Word Puzzle Solver"
VERSION = "1.0.0"
