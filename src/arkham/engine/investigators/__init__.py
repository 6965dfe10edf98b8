"""What investigators gain, lose, pay and suffer."""
