/** Requests' bodies: their arrival, their memory and their fields. */
@NullMarked
package dev.allot.web.body;

import org.jspecify.annotations.NullMarked;
