/** Adds codes to a pool in bulk and deletes voided ones, without holding up claims. */
@NullMarked
package dev.allot.codes.internal.stock;

import org.jspecify.annotations.NullMarked;
