/** An application that listens to Allot's topic. */
@NullMarked
package dev.allot.examples.subscriber;

import org.jspecify.annotations.NullMarked;
