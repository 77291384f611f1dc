package dev.allot.matching.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A past match, as one of its members remembers it. Its JSON is stored. */
record Encounter(List<String> partners, Instant endedAt) {
    static List<Encounter> read(@Nullable String json) {
        if (json == null) {
            return List.of();
        }
        List<Encounter> encounters = new ArrayList<>();
        for (JsonNode node : Json.read(json)) {
            List<String> partners = new ArrayList<>();
            node.path("partners").forEach(partner -> partners.add(partner.asText()));
            encounters.add(
                    new Encounter(partners, Instant.parse(node.path("endedAt").asText())));
        }
        return encounters;
    }

    Instant avoidedUntil(Settings settings) {
        return endedAt.plus(settings.avoidFor());
    }
}
