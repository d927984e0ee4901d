"""The values that readers give and the window holds, beyond those that solving needs."""
