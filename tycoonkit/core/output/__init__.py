"""What leaves the screen: SVG, printed pages and spreadsheets."""
