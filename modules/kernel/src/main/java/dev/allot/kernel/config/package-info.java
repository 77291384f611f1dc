/** The operator's variables. */
@NullMarked
package dev.allot.kernel.config;

import org.jspecify.annotations.NullMarked;
