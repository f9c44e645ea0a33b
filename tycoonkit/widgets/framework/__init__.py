"""What every widget is built on: commands come in, and a scene goes out."""
