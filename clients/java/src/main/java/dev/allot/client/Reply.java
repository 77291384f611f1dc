package dev.allot.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;

/** Allot's answer to one request. */
public record Reply(int status, String body) {
    private static final int QUOTED_CHARACTERS = 300;

    public boolean ok() {
        return status / 100 == 2;
    }

    public JsonNode json() {
        try {
            return AllotClient.JSON.readTree(body);
        } catch (JsonProcessingException e) {
            throw new Failure("The answer (" + status + ") is not JSON: " + excerpt(), e);
        }
    }

    /** This reply if it is a success. */
    public Reply orFail() {
        if (!ok()) {
            throw new Failure("Allot answered " + status + ": " + excerpt());
        }
        return this;
    }

    private String excerpt() {
        return body.substring(0, Math.min(body.length(), QUOTED_CHARACTERS));
    }
}
