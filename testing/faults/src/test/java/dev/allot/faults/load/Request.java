package dev.allot.faults.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One HTTP call, which keeps its idempotency key however often it is sent. */
public record Request(Form form, List<Step> steps, String key) {
    public enum Form {
        SINGLE,
        BUNDLE,
        BULK
    }

    record Wire(String method, String path, String body) {}

    private static final Pattern NAME = Pattern.compile("\\{(\\w+)}");

    public Request(Form form, List<Step> steps) {
        this(form, steps, UUID.randomUUID().toString());
    }

    public static Request of(Step step) {
        return new Request(Form.SINGLE, List.of(step));
    }

    Wire wire() {
        if (form == Form.SINGLE) {
            Step step = steps.get(0);
            ObjectNode body = step.fields();
            String path = NAME.matcher(step.kind().path)
                    .replaceAll(name -> body.remove(name.group(1)).asText());
            return new Wire(step.kind().method, path, body.isEmpty() ? "" : body.toString());
        }
        ObjectNode body = Http.JSON.createObjectNode().put("atomic", form == Form.BUNDLE);
        ArrayNode array = body.putArray("steps");
        steps.forEach(step -> array.add(step.fields().put("op", step.kind().op)));
        return new Wire("POST", "/v1/bundles", body.toString());
    }

    /** One result for each step. A refusal of the whole call is the result of them all. */
    List<Result> results(JsonNode answer) {
        if (form == Form.SINGLE || answer.has("detail")) {
            return Collections.nCopies(steps.size(), Result.of(steps.get(0), answer));
        }
        JsonNode results = answer.required("results");
        return IntStream.range(0, steps.size())
                .mapToObj(index -> Result.of(steps.get(index), results.required(index)))
                .toList();
    }
}
