package dev.allot.faults.load;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What the checker needs of the answer to a step. A field that the answer lacks is null.
 *
 * @param refusal the problem's code, or null for a success
 * @param id of the transaction or the match, or the code that was claimed
 * @param status of the entry or the ticket
 * @param members of the match
 */
public record Result(String refusal, String id, String status, List<String> members) {
    private static final Set<String> NOT_ATTEMPTED = Set.of("busy", "unavailable");
    private static final Set<String> BY_THE_RULES =
            Set.of("insufficient-funds", "waitlist-full", "pool-empty", "already-redeemed");

    public static Result refused(String code) {
        return new Result(code.intern(), null, null, List.of());
    }

    static Result of(Step step, JsonNode answer) {
        if (answer.has("detail")) {
            return refused(answer.path("code").asText());
        }
        JsonNode id = switch (step.kind()) {
            case UNLOCK -> answer.path("transaction");
            case ENTER -> answer.path("match").path("id");
            case CLAIM -> answer.path("code");
            default -> answer.path("id");
        };
        List<String> members = new ArrayList<>();
        answer.path("match").path("members").forEach(member -> members.add(member.asText()));
        String status = answer.path("status").textValue();
        return new Result(null, id.textValue(), status == null ? null : status.intern(), List.copyOf(members));
    }

    public boolean isDone() {
        return refusal == null;
    }

    /** Stored under the idempotency key: a repeat must get the same. */
    public boolean isFinal() {
        return isDone() || BY_THE_RULES.contains(refusal);
    }

    /** A 503 which promises that nothing has happened. */
    public boolean isNotAttempted() {
        return !isDone() && NOT_ATTEMPTED.contains(refusal);
    }
}
