/** Health, metrics, invariants, the audit log and the OpenAPI document. */
@NullMarked
package dev.allot.web.operations;

import org.jspecify.annotations.NullMarked;
