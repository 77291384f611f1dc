/** The routes under {@code /v1/match-queues}. */
@NullMarked
package dev.allot.web.matching;

import org.jspecify.annotations.NullMarked;
