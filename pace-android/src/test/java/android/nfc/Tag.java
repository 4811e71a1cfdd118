package android.nfc;

import android.nfc.tech.IsoDep;

/** A working stand-in: android.jar's classes only throw. The technology is null for other tags. */
public record Tag(IsoDep technology) {}
