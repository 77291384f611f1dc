/** API keys, and who the caller is. */
@NullMarked
package dev.allot.web.key;

import org.jspecify.annotations.NullMarked;
