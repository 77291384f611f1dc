package dev.allot.kernel;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * Why a request was not carried out, in the shape of RFC 9457.
 *
 * @param step the index of the bundle step that caused it
 */
public record Problem(
        int status,
        String code,
        String detail,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer step) {

    public static Problem of(int status, String code, String detail) {
        return new Problem(status, code, detail, null);
    }

    /** The detail starts with the field's name, as in "amount must be at least 1". */
    public static Problem invalid(String field, String complaint) {
        return of(400, "invalid-request", field + " " + complaint);
    }

    public static Problem forbidden(String detail) {
        return of(403, "forbidden", detail);
    }

    public static Problem notFound(String kind, String name) {
        return of(404, "not-found", "There is no " + kind + " '" + name + "'.");
    }

    public static Problem conflict(String code, String detail) {
        return of(409, code, detail);
    }

    public static Problem tooLarge(String detail) {
        return of(413, "too-large", detail);
    }

    public static Problem busy(String detail) {
        return of(503, "busy", detail);
    }

    public static Problem unavailable(String detail) {
        return of(503, "unavailable", detail);
    }

    public static Problem outcomeUnknown() {
        return of(
                503,
                "outcome-unknown",
                "It is not known whether the change was committed. Repeat the request with the same Idempotency-Key.");
    }

    public static Problem internal() {
        return of(500, "internal-error", "Allot failed, and changed nothing. The cause is in its log.");
    }

    public Problem atStep(int index) {
        return new Problem(status, code, detail, index);
    }

    @JsonProperty
    public String type() {
        return "urn:allot:problem:" + code;
    }

    @JsonProperty
    public String title() {
        return Character.toUpperCase(code.charAt(0)) + code.substring(1).replace('-', ' ');
    }

    public ProblemException exception() {
        return new ProblemException(this);
    }
}
