"""What is printed in the box, and never changes in play."""
