"""What the Curve25519 logins cost."""
