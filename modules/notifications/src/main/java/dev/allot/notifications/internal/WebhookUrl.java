package dev.allot.notifications.internal;

import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import java.net.URI;
import java.net.URISyntaxException;

/** The form of a webhook's URL. Complaints never quote it, as it may hold a token. */
public final class WebhookUrl {
    private static final int MAX_LENGTH = 2000;
    private static final int MAX_PORT = 65_535;

    private WebhookUrl() {}

    public static URI parse(String url) {
        if (url.length() > MAX_LENGTH) {
            throw invalid("must have at most " + MAX_LENGTH + " characters");
        }
        if (!url.chars().allMatch(c -> c > ' ' && c <= '~')) {
            throw invalid("must be ASCII without spaces; percent-encode other characters");
        }
        URI uri;
        try {
            uri = new URI(url).parseServerAuthority();
        } catch (URISyntaxException e) {
            throw invalid("is not a URL: " + e.getReason());
        }
        if (!"http".equalsIgnoreCase(uri.getScheme()) && !"https".equalsIgnoreCase(uri.getScheme())) {
            throw invalid("must start with https:// or http://");
        }
        if (uri.getHost() == null || uri.getPort() == 0 || uri.getPort() > MAX_PORT) {
            throw invalid("must name a host, and a port from 1 to " + MAX_PORT + " if any");
        }
        if (uri.getRawUserInfo() != null || uri.getRawFragment() != null) {
            throw invalid("must not have a user, a password or a fragment");
        }
        return uri;
    }

    private static ProblemException invalid(String complaint) {
        return Problem.invalid("url", complaint).exception();
    }
}
