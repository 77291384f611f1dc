/** What the modules' persistence units share. */
@NullMarked
package dev.allot.persistence;

import org.jspecify.annotations.NullMarked;
