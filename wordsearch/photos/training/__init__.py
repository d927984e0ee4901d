"""Draws puzzle pages and trains the network on them. It is in neither the wheel nor the builds."""
