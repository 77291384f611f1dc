package dev.allot.web.console;

import dev.allot.kernel.Problem;
import dev.allot.web.http.Exchange;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;

/** {@code /console}. Its files hold nothing secret, so they need no key. */
@ApplicationScoped
public class ConsoleRoutes implements Routes {
    /** No inline script or style, no eval, no other host, and no framing. Swagger UI's icons are data: images. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final Assets assets = new Assets();

    @Override
    public void declare(RouteTable table) {
        table.open("GET", "/").query("*").handle((call, exchange) -> exchange.redirect("/console/"));
        table.open("GET", "/console").query("*").handle((call, exchange) -> send("", exchange));
        table.open("GET", "/console/*").query("*").handle((call, exchange) -> send(call.rest(), exchange));
    }

    private void send(String path, Exchange exchange) {
        Assets.Asset asset = assets.find(path.isEmpty() ? "index.html" : path)
                .orElseThrow(() -> Problem.of(404, "not-found", "The console has no such file.")
                        .exception());
        HttpServletResponse response = exchange.response();
        response.setHeader("Content-Security-Policy", POLICY);
        response.setHeader("Referrer-Policy", "no-referrer");
        // The addresses carry no version, so a browser must ask each time whether its copy is current.
        response.setHeader("Cache-Control", "no-cache");
        response.setHeader("ETag", asset.etag());
        if (asset.etag().equals(exchange.request().getHeader("If-None-Match"))) {
            sendNotModified(exchange);
        } else {
            exchange.send(asset.type(), asset.content());
        }
    }

    private static void sendNotModified(Exchange exchange) {
        exchange.response().setStatus(HttpServletResponse.SC_NOT_MODIFIED);
        try {
            exchange.response().flushBuffer();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        exchange.end();
    }
}
