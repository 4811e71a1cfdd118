"""Tests of the Curve25519 logins."""
