"""What lies where on a castle's grid, and where a tile may go."""
