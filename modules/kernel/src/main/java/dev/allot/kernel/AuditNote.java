package dev.allot.kernel;

import org.jspecify.annotations.Nullable;

/**
 * What the audit log keeps of a request.
 *
 * @param body the request's JSON, or null if it had none or may hold a code
 */
public record AuditNote(
        String method,
        String path,
        @Nullable String body,
        @Nullable String reason) {}
