/** One member across the modules. */
@NullMarked
package dev.allot.web.member;

import org.jspecify.annotations.NullMarked;
