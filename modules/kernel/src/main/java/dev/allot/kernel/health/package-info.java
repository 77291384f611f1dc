/** Whether the database can keep the promises. */
@NullMarked
package dev.allot.kernel.health;

import org.jspecify.annotations.NullMarked;
