/** Finds the codes in a partner's text, CSV or xlsx file. Knows nothing of the database. */
@NullMarked
package dev.allot.codes.internal.file;

import org.jspecify.annotations.NullMarked;
