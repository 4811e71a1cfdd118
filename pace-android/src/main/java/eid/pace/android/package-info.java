/** The transport over an Android phone's NFC. */
@NullMarked
package eid.pace.android;

import org.jspecify.annotations.NullMarked;
