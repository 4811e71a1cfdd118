/** What an app needs around the library: words for its user, and help for its own tests. */
@NullMarked
package eid.pace.app;

import org.jspecify.annotations.NullMarked;
