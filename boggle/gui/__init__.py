"""The Boggle dialog."""
