/**
 * {@code allot demo}. It uses only the public API, and only names that start with {@code demo-} or end in
 * {@code @example.org}.
 */
@NullMarked
package dev.allot.demo;

import org.jspecify.annotations.NullMarked;
