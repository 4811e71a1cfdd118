"""The Curve25519 logins: their generator, tests and benchmark."""
