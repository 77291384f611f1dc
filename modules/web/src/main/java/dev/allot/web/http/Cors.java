package dev.allot.web.http;

import dev.allot.kernel.Answer;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lets pages from the operator's listed origins call the API. With an empty list, browsers block every other site. */
final class Cors {
    /** As a browser sends it: lower case, with no path, and no port that is the scheme's default. */
    private static final Pattern ORIGIN = Pattern.compile(
            "(?!http://.*:80$|https://.*:443$)[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\\[[0-9a-f:]+])(:\\d{1,5})?");

    private static final String METHODS = "GET, HEAD, PUT, PATCH, POST, DELETE";
    private static final String REQUEST_HEADERS =
            "Accept, Authorization, Cache-Control, Content-Type, Idempotency-Key, If-Match, Last-Event-ID";
    private static final String RESPONSE_HEADERS = "Idempotent-Replayed, Retry-After";
    private static final String PREFLIGHT_SECONDS = "600";

    private final Set<String> origins;

    Cors(List<String> origins) {
        for (String origin : origins) {
            if (!ORIGIN.matcher(origin).matches()) {
                throw new IllegalArgumentException(
                        "ALLOT_CORS_ORIGINS must list origins such as https://app.example.org, in lower case and with no path,"
                                + " wildcard or default port; '" + origin + "' is not one");
            }
        }
        this.origins = Set.copyOf(origins);
    }

    /** Marks the response as readable by a listed origin. Returns true if it was a preflight, which is now answered. */
    boolean handle(Exchange exchange) {
        HttpServletRequest request = exchange.request();
        HttpServletResponse response = exchange.response();
        boolean preflight =
                request.getMethod().equals("OPTIONS") && request.getHeader("Access-Control-Request-Method") != null;
        boolean listed = !origins.isEmpty() && allowOrigin(request.getHeader("Origin"), response);
        if (!preflight) {
            return false;
        }
        if (!listed) {
            throw Problem.forbidden("This origin is not in ALLOT_CORS_ORIGINS.").exception();
        }
        response.setHeader("Access-Control-Allow-Methods", METHODS);
        response.setHeader("Access-Control-Allow-Headers", REQUEST_HEADERS);
        response.setHeader("Access-Control-Max-Age", PREFLIGHT_SECONDS);
        exchange.send(Answer.of(Outcome.removed()));
        return true;
    }

    private boolean allowOrigin(@Nullable String origin, HttpServletResponse response) {
        response.addHeader("Vary", "Origin");
        if (origin == null || !origins.contains(origin)) {
            return false;
        }
        response.setHeader("Access-Control-Allow-Origin", origin);
        response.setHeader("Access-Control-Expose-Headers", RESPONSE_HEADERS);
        return true;
    }
}
