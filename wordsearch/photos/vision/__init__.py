"""What both games use to see: marks, lattices, letters and the models that read them."""
