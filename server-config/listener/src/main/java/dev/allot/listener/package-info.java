/** What Payara's HTTP listener must do for Allot and has no setting for. This jar is a library of the server. */
@NullMarked
package dev.allot.listener;

import org.jspecify.annotations.NullMarked;
