package dev.allot.web.operations;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.allot.kernel.Answer;
import dev.allot.web.http.Exchange;
import dev.allot.web.routing.Call;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The OpenAPI document: YAML, or JSON for {@code Accept: application/json} or {@code ?format=json}. */
@ApplicationScoped
public class OpenApiRoutes implements Routes {

    @Override
    public void declare(RouteTable table) {
        table.open("GET", "/openapi").query("format").handle(OpenApiRoutes::send);
    }

    private static void send(Call call, Exchange exchange) {
        String format = call.query("format");
        try (InputStream document = OpenApiRoutes.class.getResourceAsStream("/openapi.yaml")) {
            if (format == null ? exchange.accepts("application/json") : format.equalsIgnoreCase("json")) {
                exchange.send(Answer.ok(new YAMLMapper().readTree(document)));
            } else {
                exchange.send("application/yaml", document.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
