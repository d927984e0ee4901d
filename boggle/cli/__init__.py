"""The Boggle command."""
