/** The routes of code pools. */
@NullMarked
package dev.allot.web.codes;

import org.jspecify.annotations.NullMarked;
